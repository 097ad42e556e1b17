extends: _pair
widen: [unsigned]
