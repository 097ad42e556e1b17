extends: _binary
widen: [ordered, strings]
