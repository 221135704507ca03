import type { VNode } from 'preact';
import { aboutText } from '../text/about';

export function About(): VNode {
  return (
    <article class="prose">
      <h2>{aboutText.heading}</h2>
      <p>{aboutText.name}</p>
      <p>{aboutText.privacy}</p>
      <h3>{aboutText.networkHeading}</h3>
      <p>{aboutText.network}</p>
      <p>
        <a href="https://github.com/lightvector/KataGo" rel="noreferrer">
          {aboutText.networkLink}
        </a>
      </p>
      <h3>{aboutText.licenceHeading}</h3>
      <p>{aboutText.licence}</p>
      <p>
        <a href="notices.txt">{aboutText.notices}</a>
      </p>
    </article>
  );
}
