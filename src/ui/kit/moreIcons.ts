// Icons that the first board does not need, kept apart so that they load later.

export { default as restart } from 'bootstrap-icons/icons/arrow-repeat.svg?raw';
export { default as statistics } from 'bootstrap-icons/icons/bar-chart.svg?raw';
export { default as importing } from 'bootstrap-icons/icons/box-arrow-in-down.svg?raw';
export { default as training } from 'bootstrap-icons/icons/bullseye.svg?raw';
export { default as daily } from 'bootstrap-icons/icons/calendar3.svg?raw';
export { default as check } from 'bootstrap-icons/icons/check-lg.svg?raw';
export { default as history } from 'bootstrap-icons/icons/clock-history.svg?raw';
export { default as forward } from 'bootstrap-icons/icons/fast-forward-fill.svg?raw';
export { default as settings } from 'bootstrap-icons/icons/gear.svg?raw';
export { default as review } from 'bootstrap-icons/icons/graph-up.svg?raw';
export { default as solution } from 'bootstrap-icons/icons/key.svg?raw';
export { default as keyboard } from 'bootstrap-icons/icons/keyboard.svg?raw';
export { default as list } from 'bootstrap-icons/icons/list-ol.svg?raw';
export { default as autoplay } from 'bootstrap-icons/icons/magic.svg?raw';
export { default as lesson } from 'bootstrap-icons/icons/mortarboard.svg?raw';
export { default as pause } from 'bootstrap-icons/icons/pause-fill.svg?raw';
export { default as watch } from 'bootstrap-icons/icons/play-circle.svg?raw';
export { default as play } from 'bootstrap-icons/icons/play-fill.svg?raw';
export { default as puzzle } from 'bootstrap-icons/icons/puzzle.svg?raw';
export { default as rewind } from 'bootstrap-icons/icons/rewind-fill.svg?raw';
export { default as analyse } from 'bootstrap-icons/icons/search.svg?raw';
export { default as share } from 'bootstrap-icons/icons/share.svg?raw';
export { default as last } from 'bootstrap-icons/icons/skip-end-fill.svg?raw';
export { default as first } from 'bootstrap-icons/icons/skip-start-fill.svg?raw';
export { default as remove } from 'bootstrap-icons/icons/trash3.svg?raw';
