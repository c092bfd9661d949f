"""Faces in a press's four inks, for PDF/X-1a.

`swop-240.icc` is the default profile. It inverts the public-domain (CC0) `CGATS001Compat-v2-micro.icc` of the Compact
ICC Profiles collection, and was made with ArgyllCMS:

    targen -d4 -f1500 -R -l300 swop
    fakeread CGATS001Compat-v2-micro.icc swop
    colprof -ql -bm -kp 0 0.1 0.95 1 1 -l240 -D "SWOP, 240% ink" -C CC0 swop
"""
