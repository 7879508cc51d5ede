from pathlib import Path

import pytest
from eth_account import Account
from eth_keys.constants import SECPK1_N

from gothi_chain.errors import ChainError
from gothi_chain.keys import account_in, account_of

KEY = "ab" * 32
ADDRESS = Account.from_key(KEY).address


@pytest.mark.parametrize("text", [KEY, f"0x{KEY}", f"0X{KEY.upper()}", f' "0x{KEY}"\r\n'])
def test_a_key_is_read_however_it_was_pasted(text):
    assert account_of(text, "KEY").address == ADDRESS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_is_read_whichever_editor_saved_it(tmp_path, encoding):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    (path := tmp_path / "key").write_bytes(f"{mark}0x{KEY}\r\n".encode(encoding))
    assert account_in(path, "--key-file").address == ADDRESS


@pytest.mark.parametrize(
    "text", ["", KEY[1:], f"{KEY}0", f"{KEY}\n{KEY}", f"g{KEY[1:]}", "0" * 64, f"{SECPK1_N:x}"]
)
def test_what_is_no_key_is_refused_and_not_quoted(text):
    with pytest.raises(ChainError) as caught:
        account_of(text, "KEY")
    assert str(caught.value) == "KEY must hold a private key: 64 hexadecimal digits."


def test_a_file_that_is_endless_or_not_text_holds_no_key(tmp_path):
    (binary := tmp_path / "key").write_bytes(b"\xff\xfe\x00\xd8\x80")
    for path in binary, Path("/dev/zero"):
        with pytest.raises(ChainError, match="The file of --key-file must hold a private key"):
            account_in(path, "--key-file")


def test_a_key_given_as_the_path_is_not_shown(tmp_path):
    for path, cause in (tmp_path / KEY, "No such file or directory"), (tmp_path, "Is a directory"):
        with pytest.raises(ChainError) as caught:
            account_in(path, "--key-file")
        assert str(caught.value) == f"The file of --key-file cannot be read: {cause}."
        assert caught.value.__suppress_context__
