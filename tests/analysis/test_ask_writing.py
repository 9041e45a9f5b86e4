import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from scopelens.errors import UsageError
from scopelens.records.answer import Card
from scopelens.records.hit import Hit
from scopelens.search.ask.endpoint import Endpoint
from scopelens.search.ask.writing import backed

KEY = "made-up-key-0123"
QUESTION = "How does the company prevent corruption?"
BRINDLEWICK = "Brindlewick Pumps plc (fictional)"
PASSAGE = (
    "In 2023 we cut CO₂ by 2.5% – and spent €40 million on heat\npumps. Water use fell by 25% at our plants."
)
HIT = Hit(
    company="3M", year=2023, file="a.pdf", page=7, score=1, text=PASSAGE, id="a:0", report_id="a", segment=0
)
CARD = Card(company="3M", sector=None, reports=(), hits=(HIT,))


def completion(content):
    return json.dumps({"choices": [{"message": {"content": content}}]})


class Mock(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append((self.path, self.headers["Authorization"], body))
        status, reply = self.server.reply
        if status:
            self.send_response(status)
            self.send_header("Location", "/moved")
            self.end_headers()
            self.wfile.write(reply.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Mock) as mock:
        mock.seen, mock.reply = [], (200, completion('{"claims": []}'))
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SCOPELENS_LLM_URL", f"http://127.0.0.1:{mock.server_port}/v1/")
        monkeypatch.setenv("SCOPELENS_LLM_MODEL", "small")
        monkeypatch.setenv("SCOPELENS_LLM_KEY", KEY)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield mock
        mock.shutdown()


@pytest.mark.parametrize(
    ("claim", "quote", "kept"),
    [
        ("3M cut CO2 by 2.5 percent.", "we cut CO2 by 2.5% - and", True),
        ("It bought heat pumps for €40 million.", '"Spent €40 million on heat pumps."', True),
        ("It bought heat pumps.", "spent a lot on heat pumps", False),
        ("It spent €40 billion.", "spent €40 million on heat pumps", False),
        ("It spent €45 million.", "spent €40 million on heat pumps", False),
        ("Water use fell by 25% in 2023.", "Water use fell by 25% at our plants", False),
        ("Water use was halved.", "Water use fell by 25% at our plants", False),
        ("Water use fell by 5%.", "5% at our plants", False),
        ("It cut CO2 by 2.", "we cut CO2 by 2", False),
        ("It cut 5%.", "5% - and spent €40 million", False),
        ("It is a leader.", "we cut", False),
        ("", "Water use fell by 25% at our plants", False),
    ],
)
def test_a_claim_needs_its_quote_and_the_quote_its_numbers(claim, quote, kept):
    statement = backed(claim, quote, CARD)
    assert (statement is not None) is kept
    assert not kept or (statement.quote.text in PASSAGE and statement.quote.page == 7)


def test_only_backed_claims_are_kept(demo_library, server):
    true = {"claim": "Bribes are forbidden.", "quote": "Our code of conduct forbids bribes"}
    false = {"claim": "It won a prize.", "quote": "We won the global integrity prize"}
    server.reply = 200, completion(f"```json\n{json.dumps({'claims': [true, false]})}\n```")
    [answer] = demo_library.ask(QUESTION, company=BRINDLEWICK)
    assert ([(s.text, s.quote.page) for s in answer.written], answer.dropped) == ([(true["claim"], 7)], 1)
    [(path, authorization, body)] = server.seen
    assert (path, authorization, body["model"]) == ("/v1/chat/completions", f"Bearer {KEY}", "small")
    assert true["quote"] in body["messages"][1]["content"]


def test_nothing_is_sent_unasked_or_without_passages(demo_library, server):
    demo_library.ask(QUESTION, write=False)
    demo_library.ask("Does the company own racehorses?")
    assert server.seen == []


@pytest.mark.parametrize(
    ("status", "reply", "note"),
    [
        (401, f"wrong key {KEY}", "HTTP status 401"),
        (307, "", "HTTP status 307"),
        (200, KEY, "not a chat completion"),
        (200, '{"choices": []}', "not a chat completion"),
        (200, completion(f"Sorry, {KEY}"), "form asked for"),
        (None, "", "could not be reached"),
    ],
)
def test_a_failure_keeps_the_quotes_and_hides_the_key(demo_library, server, status, reply, note):
    server.reply = status, reply
    [answer] = demo_library.ask(QUESTION, company=BRINDLEWICK)
    assert answer.quotes
    assert note in answer.note
    assert KEY not in repr([answer, Endpoint.configured()])
    assert len(server.seen) == 1


@pytest.mark.parametrize(
    ("name", "value"),
    [("URL", KEY), ("URL", f"http://[{KEY}"), ("MODEL", ""), ("KEY", f"{KEY}\nmore")],
)
def test_bad_settings_are_named_but_not_shown(server, monkeypatch, name, value):
    monkeypatch.setenv(f"SCOPELENS_LLM_{name}", value)
    with pytest.raises(UsageError, match=f"SCOPELENS_LLM_{name}") as error:
        Endpoint.configured()
    assert KEY not in str(error.value)
