"""What only the `paper` preset uses: the two papers, with no network.

In the papers' order: `locating`; `detector` with `viola_jones`, `eye_pairs`, `corners` and `nose`;
`tracker` with `triangle`, `mad` and `quality`; `fitting` with `eyes`; and `reading`.
"""
