import socket

from click.testing import CliRunner

from viral_or_nah.cli import main


def test_a_port_in_use_ends_in_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", "--port", port])
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert f"Port {port} is in use" in line


def test_a_folder_that_is_no_model_ends_in_one_line(tmp_path):
    result = CliRunner().invoke(main, ["serve", "--port", "0", "--model", tmp_path])
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert str(tmp_path) in line
