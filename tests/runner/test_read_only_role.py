import re

import pytest
from sqlalchemy import make_url

from audit.store.database import StoreUnavailableError, open_database
from tests.audits import ROOT, log_rows, write_audit
from tests.commands import audit_command


def test_the_documented_role_reads_everything_and_writes_nothing(tmp_path, postgres_server):
    url = make_url(postgres_server.new_database())
    config = write_audit(tmp_path, log_rows(2), url.render_as_string(hide_password=False))
    assert audit_command("run", "--no-report", "--config", config).status == 0
    [grants] = re.findall(r"```postgresql\n(.*?)```", (ROOT / "docs" / "operation.md").read_text(), re.DOTALL)
    postgres_server.execute(grants, url.database)
    analyst = url.set(username="analyst", password="choose one").render_as_string(hide_password=False)

    for command in (["sql", "SELECT * FROM v_perturbations"], ["runs"], ["findings"], ["verify"]):
        assert audit_command(*command, "--database", analyst).status == 0
    with (
        pytest.raises(StoreUnavailableError, match="permission denied"),
        open_database(analyst) as db,
        db.writing() as connection,
    ):
        connection.exec_driver_sql("DELETE FROM ledger")
