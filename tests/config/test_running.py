import http.client
import subprocess
import sys
from urllib.parse import urlsplit

from django.core.management import call_command

from tests.installation import eventually
from tests.samples import geojson, photo, town_features


def test_a_survey_outlives_its_server_being_killed(installation):
    installation.env["CHAINAGE_JOB_LEASE_S"] = "3"
    installation.run("import_network", geojson(installation.folder / "t.geojson", town_features()))
    token = installation.serve()["sign_ins"][0]["token"]

    def api(method, path="", **request):
        return installation.api(token, method, f"surveys/{path}", **request)

    at, count = f"{api('POST', json={'name': 'Monday'})['id']}/", 96
    files = [("photos", (f"{n}.jpg", photo(10 * n + 10, 0, seconds=n))) for n in range(count)]
    api("POST", f"{at}photos/", files=files)
    api("POST", f"{at}submit/")
    eventually(lambda: api("GET", at)["job"]["stage"] == "Detecting")
    installation.stop()
    installation.run("export", "frames", "--out", "frames.csv")
    assert 0 < (installation.folder / "frames.csv").read_text().count("examined") < count

    assert installation.serve()["sign_ins"] == []
    eventually(lambda: api("GET", at)["job"]["state"] == "done")
    installation.run("export", "frames", "--out", "frames.csv")
    assert (installation.folder / "frames.csv").read_text().count("examined") == count


def test_an_upload_past_the_limit_is_refused_before_it_is_read(installation):
    installation.serve()
    connection = http.client.HTTPConnection(urlsplit(installation.url).netloc, timeout=30)
    connection.request("POST", "/api/v1/imports/", headers={"Content-Length": str(2**30)})
    response = connection.getresponse()
    assert (response.status, b"256 MB" in response.read()) == (413, True)


def test_bad_input_gives_a_sentence_and_no_traceback(installation):
    for command, cause in (
        (["import_network", "missing.gpkg"], "missing.gpkg: No such file"),
        (["serve", "--host", "0.0.0.0"], "HTTPS proxy"),
    ):
        done = installation.attempt(*command)
        assert (done.returncode, done.stdout, cause in done.stderr) == (1, "", True)
        assert "Traceback" not in done.stderr


def test_a_misspelt_setting_gives_a_sentence(installation):
    installation.env["CHAINAGE_TIME_ZONE"] = "Mars"
    (said,) = installation.attempt("assume").stderr.splitlines()
    assert "setting" in said and "Mars" in said


def test_the_web_process_never_imports_torch(installation):
    code = """
import sys, config.asgi, config.urls, config.pipeline
from assets.registry import registered
registered()
sys.exit("torch" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], env=installation.env, check=True)


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
