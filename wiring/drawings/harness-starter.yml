# Made from the pin map by `python -m wiring.draw`.
options: {fontname: DejaVu Sans}
connectors:
  Raspberry Pi:
    type: 40-pin header
    pins: [29, 30, 31, 34, 26, 25, 17, 32, 14]
    pinlabels: [GPIO5, GND, GPIO6, GND, GPIO7, GND, 3V3, GPIO12, GND]
    show_pincount: false
  Button 1:
    type: arcade button, spade terminals
    pinlabels: ['NO', COM]
    show_pincount: false
  Button 2:
    type: arcade button, spade terminals
    pinlabels: ['NO', COM]
    show_pincount: false
  Button 3:
    type: arcade button, spade terminals
    pinlabels: ['NO', COM]
    show_pincount: false
  Pad module:
    type: in the Pi's box
    pinlabels: [VCC, DO, GND, piezo +, piezo -]
    show_pincount: false
  Door:
    type: 27 mm piezo disc
    pinlabels: [white centre, brass rim]
    show_pincount: false
cables:
  Button 1 lead:
    colors: [WH, BK]
    length: 2
  Button 2 lead:
    colors: [WH, BK]
    length: 2
  Button 3 lead:
    colors: [WH, BK]
    length: 2
  Jumper wires:
    colors: [RD, GN, BK]
    length: 0.2
    notes: 1 kΩ in the DO wire
  Door lead:
    colors: [RD, BK]
    length: 3
    notes: 'shielded: the shield is wire 2'
connections:
- - Raspberry Pi: [29, 30]
  - Button 1 lead: [1, 2]
  - Button 1: [1, 2]
- - Raspberry Pi: [31, 34]
  - Button 2 lead: [1, 2]
  - Button 2: [1, 2]
- - Raspberry Pi: [26, 25]
  - Button 3 lead: [1, 2]
  - Button 3: [1, 2]
- - Raspberry Pi: [17, 32, 14]
  - Jumper wires: [1, 2, 3]
  - Pad module: [1, 2, 3]
- - Pad module: [4, 5]
  - Door lead: [1, 2]
  - Door: [1, 2]
