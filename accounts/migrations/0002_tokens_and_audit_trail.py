import django.utils.timezone
from django.db import migrations, models

REFUSAL = "The audit trail cannot be changed."
ABORT = f"BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END"
TRIGGERS = {
    "sqlite": [
        f"CREATE TRIGGER audit_no_update BEFORE UPDATE ON accounts_auditentry {ABORT}",
        f"CREATE TRIGGER audit_no_delete BEFORE DELETE ON accounts_auditentry {ABORT}",
        # INSERT OR REPLACE deletes a row without firing the trigger above.
        "CREATE TRIGGER audit_no_replace BEFORE INSERT ON accounts_auditentry "
        f"WHEN EXISTS (SELECT 1 FROM accounts_auditentry WHERE id = NEW.id) {ABORT}",
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION audit_refusal() RETURNS trigger LANGUAGE plpgsql AS "
        f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{REFUSAL}'; END $$",
        "CREATE TRIGGER audit_no_change BEFORE UPDATE OR DELETE ON accounts_auditentry "
        "FOR EACH ROW EXECUTE FUNCTION audit_refusal()",
        "CREATE TRIGGER audit_no_truncate BEFORE TRUNCATE ON accounts_auditentry "
        "EXECUTE FUNCTION audit_refusal()",
    ],
}


def make_trail(apps, editor):
    entries = apps.get_model("accounts", "AuditEntry")
    editor.create_model(entries)
    editor.execute("CREATE INDEX audit_by_time ON accounts_auditentry (at)")
    for statement in TRIGGERS[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("who", models.TextField()),
                ("token", models.TextField(blank=True)),
                ("address", models.TextField(blank=True)),
                (
                    "via",
                    models.CharField(
                        choices=[("page", "Page"), ("api", "API"), ("command", "Command")],
                        max_length=10,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("change", "Change"),
                            ("export", "Export"),
                            ("sign-in", "Sign-in"),
                        ],
                        max_length=10,
                    ),
                ),
                ("action", models.TextField()),
                ("target", models.TextField(blank=True)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("started", "Started"),
                            ("done", "Done"),
                            ("unchanged", "No change"),
                            ("refused", "Refused"),
                            ("failed", "Failed"),
                        ],
                        max_length=10,
                    ),
                ),
                ("summary", models.TextField(blank=True)),
                ("given", models.TextField(blank=True)),
                ("tables", models.TextField(blank=True)),
            ],
            options={
                "managed": False,
            },
        ),
        migrations.RunPython(make_trail),
        migrations.AddField(
            model_name="token",
            name="expires_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="last_used_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="name",
            field=models.CharField(default="First token", max_length=100),
        ),
        migrations.AddField(
            model_name="token",
            name="revoked_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="single_sign_on",
            field=models.BooleanField(default=False),
        ),
    ]
