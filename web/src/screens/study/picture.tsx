// The position on the board as a file: black on white, whatever the page looks like.

import { type ComponentChildren, render } from 'preact';
import { download } from '../../platform/browser/download';
import { Drawing, type DrawingProps } from '../../ui/board/drawing';

/** Sharp in print at the width of a page. */
const PIXELS = 1600;

/** As attributes, since many programs that take SVG ignore its style sheets. A later rule overrides an earlier. */
const LOOK: Record<string, Record<string, string | number>> = {
  '.lines': { fill: 'none', stroke: '#000', 'stroke-width': 0.025 },
  '.lines.outer': { 'stroke-width': 0.06, 'stroke-linecap': 'square' },
  '.stone, .owned': { stroke: '#000', 'stroke-width': 0.04 },
  '.black': { fill: '#000' },
  '.white, .clearing': { fill: '#fff' },
  '.captured': { display: 'none' },
  text: { 'font-size': 100, 'font-family': 'sans-serif', 'text-anchor': 'middle' },
  '.last, .mark path, .drawn-lines': {
    fill: 'none',
    stroke: '#000',
    'stroke-width': 0.07,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  },
  '.drawn-lines': { stroke: '#777', 'stroke-width': 0.1 },
  '.last.on-black, .mark.on-black path': { stroke: '#fff' },
  '.mark.on-black text': { fill: '#fff' },
  '.dimmed': { fill: '#fff', opacity: 0.6 },
  '.out-of-view': { fill: '#fff' },
};

export interface Picture extends DrawingProps {
  overlay: ComponentChildren;
}

function svgOf({ overlay, ...drawing }: Picture): Blob {
  const holder = document.createElement('div');
  render(
    <Drawing {...drawing} coordinates>
      {overlay}
    </Drawing>,
    holder,
  );
  const svg = holder.firstElementChild as SVGSVGElement;
  const { x, y, width, height } = svg.viewBox.baseVal;
  const set = (element: Element, attributes: Record<string, string | number>): void => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  };
  for (const [selector, attributes] of Object.entries(LOOK))
    for (const element of svg.querySelectorAll(selector)) set(element, attributes);
  const paper = document.createElementNS(svg.namespaceURI, 'rect');
  set(paper, { x, y, width, height, fill: '#fff' });
  svg.prepend(paper);
  const scale = PIXELS / Math.max(width, height);
  set(svg, { width: Math.round(scale * width), height: Math.round(scale * height) });
  svg.removeAttribute('aria-hidden');
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally((): void => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: 'image/png' });
}

export async function downloadPicture(name: string, format: 'svg' | 'png', picture: Picture): Promise<void> {
  const svg = svgOf(picture);
  download(`${name}.${format}`, format === 'svg' ? svg : await pngOf(svg));
}
