from celery import shared_task
from django.db import connection

from core import jobs


@shared_task
def run_job(job_id: int) -> None:
    try:
        jobs.execute(job_id)
    finally:
        connection.close()  # a worker may idle for longer than a database waits
