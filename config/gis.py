"""Read-only PostGIS views, in a schema of their own, for people who work in QGIS or ArcGIS."""

from typing import Any

from django.db import DatabaseError, connection, transaction

from core.errors import InputError

SCHEMA = "chainage_gis"
LINE = "ST_Multi(ST_GeomFromWKB(s.wkb, 4326))::geometry(MultiLineString, 4326) AS geom"
POINT = "ST_SetSRID(ST_MakePoint(r.lon, r.lat), 4326)::geometry(Point, 4326) AS geom"
PLACE = "s.code AS segment, s.name, s.route, s.mode, d.name AS district, s.simulated"
DISTRICT = "LEFT JOIN accounts_district d ON d.id = s.district_id"
ON_SEGMENT = f"JOIN assets_segment s ON s.id = r.segment_id AND NOT s.retired {DISTRICT}"

# Each has a join, and PostgreSQL lets nobody write through such a view.
VIEWS = {
    "segments": f"""
        SELECT s.id, {PLACE}, s.track, s.from_m, s.to_m, s.length_m, s.category AS class,
            s.surface, s.width_m, s.lanes, s.built, s.traffic, s.speed_kmh, {LINE}
        FROM assets_segment s {DISTRICT} WHERE NOT s.retired""",
    "inspections": f"""
        SELECT r.id, {PLACE}, r.date, r.measure, r.value, r.start_share, r.end_share,
            r.date = max(r.date) OVER (PARTITION BY r.segment_id, r.measure) AS latest, {LINE}
        FROM assets_inspection r {ON_SEGMENT}""",
    "defects": f"""
        SELECT r.id, {PLACE}, r.kind AS class, r.state, r.severity, r.score, r.size, r.confirmed,
            r.first_seen, r.last_seen, r.repaired_on, r.offset_m, {POINT}
        FROM detection_defect r {ON_SEGMENT} WHERE r.state IN ('open', 'gone', 'repaired')""",
    "frames": f"""
        SELECT r.id, {PLACE}, r.survey_id AS survey, r.name AS file, r.taken_at, r.heading,
            r.state, r.offset_m, {POINT}
        FROM detection_frame r {ON_SEGMENT}""",
    "planned_work": f"""
        SELECT r.id, {PLACE}, p.name AS plan, r.priority, r.project, r.year, r.treatment, r.cost,
            r.reason, {LINE}
        FROM twin_planline r {ON_SEGMENT}
        JOIN twin_plan p ON p.id = r.plan_id AND p.state = 'approved'""",
}


def set_up(readers: list[str]) -> None:
    """`readers` are database roles. They keep their right through upgrades."""
    if connection.vendor != "postgresql":
        raise InputError("The views need PostgreSQL. On SQLite, point your GIS at /ogc/.")
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("CREATE EXTENSION IF NOT EXISTS postgis")
            cursor.execute(f"CREATE SCHEMA IF NOT EXISTS {SCHEMA}")
            for name in readers:
                if name == "public":  # which PostgreSQL reads as every role
                    raise InputError("Name a role of its own, and not `public`.")
                role = '"{}"'.format(name.replace('"', '""'))
                cursor.execute(f"GRANT USAGE ON SCHEMA {SCHEMA} TO {role}")
                cursor.execute(
                    f"ALTER DEFAULT PRIVILEGES IN SCHEMA {SCHEMA} GRANT SELECT ON TABLES TO {role}"
                )
            make_views()
    except DatabaseError as error:
        raise InputError(f"PostgreSQL says: {' '.join(str(error).split())}") from error


def drop_views(**signal: Any) -> None:
    """Before a migration, since a view keeps the columns under it from being changed."""
    if _wanted():
        names = ", ".join(f"{SCHEMA}.{name}" for name in VIEWS)
        connection.cursor().execute(f"DROP VIEW IF EXISTS {names}")


def make_views(**signal: Any) -> None:
    if _wanted():
        with transaction.atomic(), connection.cursor() as cursor:
            drop_views()
            for name, query in VIEWS.items():
                cursor.execute(f"CREATE VIEW {SCHEMA}.{name} AS {query}")


def _wanted() -> bool:
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_namespace WHERE nspname = %s", [SCHEMA])
        return cursor.fetchone() is not None
