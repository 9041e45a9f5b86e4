"""The OCR models: PP-OCRv6, as bundled with RapidOCR, on ONNX Runtime."""

import os
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from scopelens.errors import ModelError

MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}
INSTALL_HINT = "run: pip install --force-reinstall 'rapidocr>=3.10,<3.11'"
# Lines are found at half the resolution at which they are read: as reliable, at a fifth of the cost.
DETECTION_SHRINK = 2
SETTINGS = {
    "Global.log_level": "critical",
    "Global.use_preprocess_img": False,
    "Global.use_vertical_padding": False,
    "Det.limit_side_len": 64,
    "Det.max_candidates": 5000,
    # The default pads every table cell to the width of a short sentence.
    "Rec.rec_img_shape": [3, 48, 48],
    "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
}
# The model also knows Chinese, which it sees in icons and specks, and writes some subscripts as in LaTeX.
NOISE = re.compile("[\u2e80-\ud7ff]|[_^]?[{}]")
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
MIN_SIDE = 32
MAX_LINE_ASPECT = 200


class Reading(NamedTuple):
    """A line's text, and the model's confidence in it from 0 to 1."""

    text: str
    confidence: float


def find_lines(grey: np.ndarray) -> np.ndarray:
    """The corners of each line of text in a page's picture, clockwise from the top left, as (x, y)."""
    if min(grey.shape) >= MIN_SIDE * DETECTION_SHRINK:
        small = np.asarray(Image.fromarray(grey).reduce(DETECTION_SHRINK))
        corners = getattr(_engine()(small, use_det=True, use_cls=False, use_rec=False), "boxes", None)
        if corners is not None:
            return np.asarray(corners * DETECTION_SHRINK, float)
    return np.zeros((0, 4, 2))


def read_line(grey: np.ndarray) -> Reading:
    """Read the picture of one upright line."""
    if min(grey.shape) < 2 or grey.shape[1] > MAX_LINE_ASPECT * grey.shape[0]:
        return Reading("", 0.0)
    result = _engine()(np.ascontiguousarray(grey), use_det=False, use_cls=False, use_rec=True)
    text = unicodedata.normalize("NFC", result.txts[0]).translate(FULL_WIDTH)
    return Reading(NOISE.sub("", text).strip(), float(result.scores[0]))


@cache
def _engine() -> Any:
    """Loaded on first use: most reports never need it."""
    try:
        import rapidocr
    except ImportError as error:
        raise ModelError(f"OCR is not installed ({error}); {INSTALL_HINT}") from error
    # Given no path, RapidOCR would download a model that it misses.
    folder = Path(rapidocr.__file__).parent / "models"
    paths = {f"{task}.model_path": str(folder / name) for task, name in MODELS.items()}
    if not all(Path(path).is_file() for path in paths.values()):
        raise ModelError(f"the OCR models are missing; {INSTALL_HINT}")
    threads = os.environ.get("OMP_NUM_THREADS", "")
    limit = {"EngineConfig.onnxruntime.intra_op_num_threads": int(threads) if threads.isdecimal() else -1}
    return rapidocr.RapidOCR(params=SETTINGS | paths | limit)
