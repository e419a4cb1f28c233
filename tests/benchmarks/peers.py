"""Runs Penmark beside other OCR engines on the dev sets, and prints one Markdown table.

`./run peers` sets up for it. Every engine runs as a process of its own, start-up included.
"""

import argparse
import csv
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from rapidfuzz.distance import Levenshtein

Extent = Literal["word", "line", "page"]
# Each piece of text, after the height of its middle.
Reading = list[tuple[float, str]]


@dataclass
class Sample:
    picture: Path
    label: str
    # On a page, the rows that the handwriting spans. The print outside them is not labelled.
    rows: tuple[float, float] = (-np.inf, np.inf)


def comparable(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).lower()
    return " ".join(re.sub(r"[^a-z0-9\s]", "", plain).split())


def crops(folder: Path, label: str = "text", origins: tuple[str, ...] = ()) -> list[Sample]:
    with (folder / "index.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    kept = [row for row in rows if not origins or row["origin"] in origins]
    return [Sample(folder / row["path"], row[label]) for row in kept]


def drawn_ink(file: Path, folder: Path) -> list[Sample]:
    """The peers take no strokes, so every engine gets the same pictures of them."""
    samples = []
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines()):
        word = json.loads(line)
        strokes = [
            np.array(points).reshape(-1, 2).astype(np.int32) + 10 for points in word["strokes"]
        ]
        width, height = np.concatenate(strokes).max(axis=0) + 10
        paper = np.full((height, width), 255, np.uint8)
        cv2.polylines(paper, [np.vstack([s, s[-1:]]) for s in strokes], False, (0,), 2, cv2.LINE_AA)
        samples.append(Sample(folder / f"{number}.png", word["text"]))
        cv2.imwrite(str(samples[-1].picture), paper)
    return samples


def pages(folder: Path) -> list[Sample]:
    samples = []
    for labels in sorted(folder.glob("*.json")):
        words = json.loads(labels.read_text(encoding="utf-8"))["words"]
        top = min(word["box"][1] for word in words)
        bottom = max(word["box"][1] + word["box"][3] for word in words)
        text = " ".join(word["text"] for word in words)
        samples.append(Sample(labels.with_suffix(".webp"), text, (top, bottom)))
    return samples


class Runner:
    """Starts the engines, and keeps the time and peak memory of the latest."""

    def __init__(self, penmark: str, scratch: Path) -> None:
        self.program = penmark
        self.scratch = scratch
        self.seconds = 0.0
        self.megabytes = 0.0

    def run(self, command: list[str], **settings: str) -> list[str]:
        memory = self.scratch / "memory"
        start = time.perf_counter()
        timed = ["/usr/bin/time", "-f%M", "-o", str(memory), *command]
        result = subprocess.run(timed, env=os.environ | settings, capture_output=True, text=True)
        if result.returncode != 0:
            sys.exit(f"{command[0]} failed:\n{result.stderr[-2000:]}")
        self.seconds = time.perf_counter() - start
        self.megabytes = int(memory.read_text()) / 1024
        return result.stdout.splitlines()

    def penmark(self, files: list[str], extent: Extent) -> list[Reading]:
        output = self.run([self.program, "read", "--as", extent, "--format", "json", *files])
        found = [
            [w for line in json.loads(page)["lines"] for w in line["words"]] for page in output
        ]
        return [[(w["box"][1] + w["box"][3] / 2, w["written"]) for w in words] for words in found]

    def tesseract(self, files: list[str], extent: Extent) -> list[Reading]:
        if extent != "page":
            # Its manual asks for a border around a crop, and for about 300 dpi.
            prepared = [str(self.scratch / f"crop{number}.png") for number in range(len(files))]
            for source, target in zip(files, prepared, strict=True):
                grey = cv2.resize(
                    load_grey(source), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC
                )
                cv2.imwrite(target, np.pad(grey, 10, constant_values=int(np.median(grey))))
            files = prepared
        listing = self.scratch / "files.txt"
        listing.write_text("\n".join(files))
        mode = {"word": "8", "line": "7", "page": "3"}[extent]
        # It is fastest on one thread.
        output = self.run(
            ["tesseract", str(listing), "-", "--psm", mode, "tsv"], OMP_THREAD_LIMIT="1"
        )
        readings: list[Reading] = [[] for _ in files]
        for row in csv.DictReader(output, delimiter="\t", quoting=csv.QUOTE_NONE):
            middle = int(row["top"]) + int(row["height"]) / 2
            readings[int(row["page_num"]) - 1].append((middle, row["text"] or ""))
        return readings

    def in_python(self, engine: str, files: list[str], extent: Extent) -> list[Reading]:
        output = self.run([sys.executable, __file__, "serve", engine, extent, *files])
        return [json.loads(line) for line in output]

    def read(self, engine: str, samples: list[Sample], extent: Extent) -> list[str]:
        files = [str(sample.picture) for sample in samples]
        programs = {"penmark": self.penmark, "tesseract": self.tesseract}
        run = programs.get(engine, partial(self.in_python, engine))
        return [
            comparable(" ".join(text for y, text in reading if s.rows[0] <= y <= s.rows[1]))
            for s, reading in zip(samples, run(files, extent), strict=True)
        ]


def load_grey(file: str) -> "cv2.typing.MatLike":
    picture = cv2.imread(file, cv2.IMREAD_GRAYSCALE)
    if picture is None:
        sys.exit(f"Cannot read {file}")
    return picture


def rapidocr_reader(extent: str) -> Callable[[str], Reading]:
    from rapidocr import RapidOCR

    engine = RapidOCR(params={"Global.text_score": 0.0, "Global.log_level": "error"})
    whole = extent == "page"

    def read(file: str) -> Reading:
        result = engine(file, use_det=whole, use_cls=False)
        texts = getattr(result, "txts", None) or []
        boxes = getattr(result, "boxes", None)
        middles = [0.0] * len(texts) if boxes is None else boxes[:, :, 1].mean(axis=1).tolist()
        return list(zip(middles, texts, strict=True))

    return read


def trocr_reader(_extent: str) -> Callable[[str], Reading]:
    from transformers import TrOCRProcessor, VisionEncoderDecoderModel

    name = "microsoft/trocr-base-handwritten"
    processor = TrOCRProcessor.from_pretrained(name)
    model = VisionEncoderDecoderModel.from_pretrained(name)

    def read(file: str) -> Reading:
        pixels = processor(
            images=cv2.cvtColor(load_grey(file), cv2.COLOR_GRAY2RGB), return_tensors="pt"
        )
        tokens = model.generate(pixels.pixel_values, max_new_tokens=32, use_cache=True)
        return [(0.0, processor.batch_decode(tokens, skip_special_tokens=True)[0])]

    return read


def error_rate(samples: list[Sample], written: list[str], spaced: bool) -> float:
    def letters(text: str) -> str:
        return text if spaced else text.replace(" ", "")

    labels = [letters(comparable(sample.label)) for sample in samples]
    edits = sum(Levenshtein.distance(a, letters(b)) for a, b in zip(labels, written, strict=True))
    return float(100 * edits / sum(map(len, labels)))


def compare(penmark: str, dev: Path, engines: list[str], every: int, scratch: Path) -> None:
    sets: dict[str, tuple[list[Sample], Extent]] = {
        "children-words": (crops(dev / "children-words"), "word"),
        "ink-words": (drawn_ink(dev / "ink-words.jsonl", scratch), "word"),
        "adult-words": (crops(dev / "adult-words"), "word"),
        "children-lines": (crops(dev / "children-lines"), "line"),
    }
    misspelt = crops(dev / "spelling", "expected", ("real", "spliced"))[::every]
    whole = pages(dev / "pages")[::every]
    columns = ["Engine", *sets, "pages", "Corrected", "Pages a second", "Peak MB"]
    print("|", " | ".join(columns), "|\n|" + " --- |" * len(columns))
    runner = Runner(penmark, scratch)
    for engine in engines:
        rates = [
            error_rate(some[::every], runner.read(engine, some[::every], extent), extent == "line")
            for some, extent in sets.values()
        ]
        written = runner.read(engine, misspelt, "word")
        lost = [comparable(s.label) == text for s, text in zip(misspelt, written, strict=True)]
        cells = [*(f"{rate:.1f}" for rate in rates), "", f"{100 * np.mean(lost):.1f}", "", ""]
        # TrOCR reads single lines, and cannot find them on a page.
        if engine != "trocr":
            cells[-4] = f"{error_rate(whole, runner.read(engine, whole, 'page'), False):.1f}"
            cells[-2:] = f"{len(whole) / runner.seconds:.2f}", f"{runner.megabytes:.0f}"
        print("|", " | ".join([engine, *cells]), "|", flush=True)


def main() -> None:
    if sys.argv[1:2] == ["serve"]:
        read = {"rapidocr": rapidocr_reader, "trocr": trocr_reader}[sys.argv[2]](sys.argv[3])
        for file in sys.argv[4:]:
            print(json.dumps(read(file)))
        return
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("penmark", help="the program")
    parser.add_argument("data", type=Path, help="the unpacked handwriting data")
    known = ["penmark", "tesseract", "rapidocr", "trocr"]
    parser.add_argument("--engines", nargs="+", choices=known, default=known[:3])
    parser.add_argument("--every", type=int, default=1, help="take only every so-manyth sample")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        compare(given.penmark, given.data / "dev", given.engines, given.every, Path(scratch))


if __name__ == "__main__":
    main()
