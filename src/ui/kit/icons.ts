// Bootstrap Icons. The build puts their MIT notice in licenses.txt.

export { default as redo } from 'bootstrap-icons/icons/arrow-clockwise.svg?raw';
export { default as undo } from 'bootstrap-icons/icons/arrow-counterclockwise.svg?raw';
export { default as back } from 'bootstrap-icons/icons/chevron-left.svg?raw';
export { default as next } from 'bootstrap-icons/icons/chevron-right.svg?raw';
export { default as install } from 'bootstrap-icons/icons/download.svg?raw';
export { default as hint } from 'bootstrap-icons/icons/lightbulb.svg?raw';
export { default as menu } from 'bootstrap-icons/icons/list.svg?raw';
export { default as newGame } from 'bootstrap-icons/icons/plus-square.svg?raw';
export { default as help } from 'bootstrap-icons/icons/question-circle.svg?raw';
export { default as shuffle } from 'bootstrap-icons/icons/shuffle.svg?raw';
export { default as blocked } from 'bootstrap-icons/icons/slash-circle.svg?raw';
export { default as star } from 'bootstrap-icons/icons/star-fill.svg?raw';
export { default as waiting } from 'bootstrap-icons/icons/three-dots.svg?raw';
export { default as close } from 'bootstrap-icons/icons/x-lg.svg?raw';
