sources = files('vd-decode.c')
