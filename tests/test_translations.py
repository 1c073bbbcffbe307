import re

from tests.catalogues import messages_in_source, read_catalogue


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_every_message_is_in_german_with_the_same_placeholders():
    catalogue = {(message.id, message.context): message for message in read_catalogue()}
    wanted = set(messages_in_source())
    assert wanted == catalogue.keys() - {("", None)}, "run `python -m tests.catalogues`"
    for key in wanted:
        english, german = forms(key[0]), forms(catalogue[key].string)
        assert all(german), key
        placeholders = [set(re.findall(r"%\(\w+\)", texts[-1])) for texts in (english, german)]
        assert placeholders[0] == placeholders[1], key
