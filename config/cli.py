"""The `chainage` command."""

import os
import sys

USAGE = """\
usage: chainage COMMAND [options]        chainage COMMAND --help for more

  demo              load a simulated network, and serve it
  serve             run the web server, with its workers
  import_network    import a road or rail network
  import_table      import condition, work, traffic, weather or sensor records
  import_districts  import district boundaries
  undo_import       take back the latest import
  set_scale         add or change a rating scale
  survey            put photos or video on the network, and find defects
  edge              detect in the vehicle, and report to a server
  mqtt              store the readings that devices publish to a broker
  analyse           write totals, hotspots, stretches or associations
  calibrate         fit the twin to the stored history
  backtest          score the twin on inspections that it has not seen
  forecast          write every segment's future
  plan              make a schedule for a yearly budget, or for a target
  export_plan       write a plan as a table, a map or a PDF report
  approve_plan      turn a plan's projects into work orders
  assume            show or change treatments and economics
  export            write segments, records, frames, defects, work orders and more
  export_labels     write reviewed photos as a YOLO data set
  add_user          add a user, with a password and an API token
  change_user       change a user's access, unlock them, or reset their sign-in
  changepassword    set a user's password
  audit             write the audit trail
  detect            write the boxes found in photos or video, or the jolts in a drive
  train, evaluate   fit or score a detector
  backup, restore   everything, in one encrypted file
  rotate_keys       encrypt every stored file under a new key
  gis_views         make read-only PostGIS views
  check --deploy    explain what is wrong with the set-up
  worker            run a Celery worker

Data is kept in CHAINAGE_HOME, by default ~/.chainage."""


def main() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"], ["help"]):
        print(USAGE)
        return
    if sys.argv[1] == "edge":
        os.environ["DJANGO_SETTINGS_MODULE"] = "detection.edge.settings"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        try:
            django.setup()
        except ValueError as error:
            raise ImproperlyConfigured(error.__cause__ or error) from error
        execute_from_command_line(["chainage", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"CommandError: A setting in the environment cannot be used: {error}")
    except OSError as error:  # such as a data folder that cannot be made
        sys.exit(f"CommandError: {error}")
