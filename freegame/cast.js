/** Everyone in the story. docs/making-games/free-game.md says who they are. */
import { crescent, flame } from './art/motifs.js';
import {
  GOLD,
  INK,
  PAPER,
  at,
  circle,
  line,
  outline,
  path,
  rect,
  scaled,
  starPath,
} from './art/svg.js';

/** @typedef {import('./art/figures.js').Character} Character */

/** Things that characters carry, each about 24 by 36. */
export const PROPS = {
  bell:
    circle(0, 11, 3, PAPER, outline(INK, 1.5)) +
    path('M0 -14C9 -14 7 2 12 9H-12C-7 2 -9 -14 0 -14Z', GOLD, outline(INK, 1.8)) +
    line('M-8.5 4H8.5M-3 -10Q-5 -6 -5 0', PAPER, 1.2),
  candle:
    rect(-4.5, -2, 9, 17, PAPER, outline(INK, 1.8)) + at(0, -8, scaled(0.75, flame('#7fe3ff'))),
  rocket:
    line('M0 6V18', GOLD, 1.6) +
    path('M0 -16L7 -6H4.5V8H-4.5V-6H-7Z', '#ff6a3d', outline(INK, 1.8)) +
    line('M-4 -2L4 1M-4 3L4 6', PAPER, 1.5),
  watch:
    circle(0, -1, 11, GOLD, outline(INK, 1.8)) +
    circle(0, -1, 8.5, PAPER) +
    line('M0 -7V-1L4 2', INK, 1.4),
  fish:
    path('M0 -15C10 -7 7 4 2 9L8 17L0 13L-8 17L-2 9C-7 4 -10 -7 0 -15Z', PAPER, outline(INK, 1.8)) +
    path('M0 -12C6 -7 5 -2 0 0C-5 -2 -6 -7 0 -12Z', '#ff7a59') +
    circle(1, 4, 2, '#ff7a59'),
  moon: at(0, -3, scaled(1.3, crescent('#e6d8ff'))),
  star: path(starPath(5, 14, 6), PAPER, outline(INK, 1.8)),
};

/** @satisfies {Record<string, Character>} */
export const CAST = {
  wren: {
    name: 'Wren',
    cloak: '#d8433b',
    accent: '#ff9d3c',
    pattern: 'blossoms',
    mask: { headdress: 'feathers', eyes: 'bright', snout: 'beak' },
  },
  umber: {
    name: 'Umber',
    cloak: '#5b3fa8',
    accent: '#b98cff',
    pattern: 'waves',
    prop: PROPS.moon,
    mask: { headdress: 'tufts', eyes: 'round', snout: 'beak' },
  },
  flint: {
    name: 'Flint',
    cloak: '#d98a1f',
    accent: '#e2422f',
    pattern: 'stars',
    prop: PROPS.rocket,
    mask: { headdress: 'fox', eyes: 'sly', snout: 'muzzle' },
  },
  tallow: {
    name: 'Tallow',
    cloak: '#6f7fb8',
    accent: '#4fc8f0',
    pattern: 'leaves',
    prop: PROPS.candle,
    mask: { headdress: 'wick', eyes: 'closed', snout: 'lips' },
  },
  pin: {
    name: 'Pin',
    cloak: '#2f74c9',
    accent: '#35c4c0',
    pattern: 'diamonds',
    prop: PROPS.watch,
    mask: { headdress: 'cat', eyes: 'bright', snout: 'muzzle' },
  },
  vesper: {
    name: 'Vesper',
    cloak: '#8f2350',
    accent: '#f0587e',
    pattern: 'diamonds',
    prop: PROPS.bell,
    mask: { headdress: 'horns', eyes: 'sly', snout: 'lips' },
  },
  sorrel: {
    name: 'Sorrel',
    cloak: '#3c9a55',
    accent: '#f07f8f',
    pattern: 'leaves',
    mask: { headdress: 'hare', eyes: 'bright', snout: 'muzzle' },
  },
  brine: {
    name: 'Brine',
    cloak: '#1f7f96',
    accent: '#ff7a59',
    pattern: 'waves',
    prop: PROPS.fish,
    mask: { headdress: 'fins', eyes: 'closed', snout: 'lips' },
  },

  sedge: {
    name: 'Sedge',
    cloak: '#4a7fa6',
    accent: '#f0683c',
    pattern: 'waves',
    wings: 'feathered',
    mask: { headdress: 'plume', eyes: 'sly', snout: 'bill' },
  },
  madder: {
    name: 'Madder',
    cloak: '#a04a78',
    accent: '#f5b04a',
    pattern: 'leaves',
    wings: 'moth',
    prop: PROPS.candle,
    mask: { headdress: 'antennae', eyes: 'round', snout: 'lips' },
  },
  tansy: {
    name: 'Tansy',
    cloak: '#c9563a',
    accent: '#3fc1b0',
    pattern: 'diamonds',
    wings: 'sails',
    mask: { headdress: 'feathers', eyes: 'sly', snout: 'muzzle' },
  },
  carillon: {
    name: 'Carillon',
    cloak: '#8a6a2a',
    accent: '#4fb89a',
    pattern: 'diamonds',
    wings: 'sails',
    prop: PROPS.bell,
    mask: { headdress: 'horns', eyes: 'closed', snout: 'muzzle' },
  },
  rime: {
    name: 'Rime',
    cloak: '#5a9fd0',
    accent: '#9a8cff',
    pattern: 'stars',
    wings: 'sails',
    prop: PROPS.fish,
    mask: { headdress: 'antlers', eyes: 'bright', snout: 'muzzle' },
  },
  soot: {
    name: 'Soot',
    cloak: '#4a4658',
    accent: '#ff8a3c',
    pattern: 'blossoms',
    prop: PROPS.rocket,
    mask: { headdress: 'cat', eyes: 'round', snout: 'muzzle' },
  },
  cinder: {
    name: 'Cinder',
    cloak: '#9c2f2a',
    accent: '#ffb43c',
    pattern: 'stars',
    wings: 'feathered',
    prop: PROPS.star,
    mask: { headdress: 'wick', eyes: 'sly', snout: 'beak' },
  },
  meridian: {
    name: 'Meridian',
    cloak: '#2c3f94',
    accent: '#e8b04a',
    pattern: 'stars',
    wings: 'sails',
    prop: PROPS.watch,
    mask: { headdress: 'moon', eyes: 'round', snout: 'beak' },
  },
  lodestar: {
    name: 'Lodestar',
    cloak: '#b8b0e0',
    accent: '#5f8cff',
    pattern: 'stars',
    wings: 'feathered',
    prop: PROPS.star,
    mask: { headdress: 'rays', eyes: 'closed', snout: 'lips' },
  },
  ebb: {
    name: 'Ebb',
    cloak: '#17605f',
    accent: '#7ff0d0',
    pattern: 'waves',
    wings: 'moth',
    prop: PROPS.moon,
    mask: { headdress: 'fins', eyes: 'sly', snout: 'lips' },
  },
};
