// A wooden board with shaded stones. Importing this file makes them available; `data-board="wood"` on the root shows them.

import './wood.css';
import shading from './shading.svg?raw';

// A browser paints only with gradients that are in the same document.
document.body.insertAdjacentHTML('beforeend', shading);
