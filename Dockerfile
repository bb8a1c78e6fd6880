# UNTESTED: this image has never been built. See docs/scaling.md.
FROM python:3.11-slim
RUN --mount=type=bind,target=/source pip install --no-cache-dir '/source[grown,mqtt]'
RUN useradd --create-home --uid 1000 chainage && install -d -o chainage -m 700 /data
USER chainage
ENV CHAINAGE_HOME=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["chainage"]
CMD ["--help"]
