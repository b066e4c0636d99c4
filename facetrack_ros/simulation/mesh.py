"""Named vertices of MediaPipe's face mesh, on which every simulated head is built."""

import numpy as np

SKIN_COUNT = 468
SELLION = 168
#: Right and left, like every pair below. Lines run from the outer corner inward.
PUPILS = np.array([468, 473])
UPPER_LIDS = np.array(
    [[33, 246, 161, 160, 159, 158, 157, 173, 133], [263, 466, 388, 387, 386, 385, 384, 398, 362]]
)
LOWER_LIDS = np.array(
    [[33, 7, 163, 144, 145, 153, 154, 155, 133], [263, 249, 390, 373, 374, 380, 381, 382, 362]]
)
CREASES = np.array(
    [[130, 247, 30, 29, 27, 28, 56, 190, 243], [359, 467, 260, 259, 257, 258, 286, 414, 463]]
)
UNDER_BROWS = np.array(
    [[226, 113, 225, 224, 223, 222, 221, 189, 244], [446, 342, 445, 444, 443, 442, 441, 413, 464]]
)
CHEEKS = np.array([[101, 50, 187, 207, 214, 211], [330, 280, 411, 427, 434, 431]])
NOSE_WINGS = np.array([129, 358])

#: Four lines each, from the inner edge outward. They run from the right corner to the left.
UPPER_LIP = np.array(
    [
        [78, 191, 80, 81, 82, 13, 312, 311, 310, 415, 308],
        [62, 183, 42, 41, 38, 12, 268, 271, 272, 407, 292],
        [76, 184, 74, 73, 72, 11, 302, 303, 304, 408, 306],
        [61, 185, 40, 39, 37, 0, 267, 269, 270, 409, 291],
    ]
)
LOWER_LIP = np.array(
    [
        [78, 95, 88, 178, 87, 14, 317, 402, 318, 324, 308],
        [62, 96, 89, 179, 86, 15, 316, 403, 319, 325, 292],
        [76, 77, 90, 180, 85, 16, 315, 404, 320, 307, 306],
        [61, 146, 91, 181, 84, 17, 314, 405, 321, 375, 291],
    ]
)
#: Around the cheeks and the chin, clockwise in the image from below the nose.
AROUND_MOUTH = np.array(
    [
        164,
        391,
        423,
        371,
        330,
        280,
        411,
        416,
        430,
        421,
        200,
        201,
        210,
        192,
        187,
        50,
        101,
        142,
        203,
        165,
    ]
)
#: The face's edge, clockwise in the image from the top of the forehead.
OVAL = np.array(
    [
        *(10, 338, 297, 332, 284, 251, 389, 356, 454, 323, 361, 288, 397, 365, 379, 378, 400, 377),
        *(152, 148, 176, 149, 150, 136, 172, 58, 132, 93, 234, 127, 162, 21, 54, 103, 67, 109),
    ]
)


def strip(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The triangles between two lines of as many vertices, (2 * (N - 1), 3, ...)."""
    one = np.stack([first[:-1], first[1:], second[:-1]], axis=1)
    other = np.stack([first[1:], second[1:], second[:-1]], axis=1)
    return np.concatenate([one, other])
