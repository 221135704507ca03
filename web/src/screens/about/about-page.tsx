import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';

export function AboutPage(): VNode {
  return (
    <article class="prose">
      <h2>{t`About Ponnuki`}</h2>
      <p>{t`A ponnuki is the diamond that four stones leave when they capture one. A proverb says that it is worth thirty points.`}</p>
      <p>{t`All thinking happens on this device, and your games stay on it. There is no account.`}</p>
      <h3>{t`The computer’s Go knowledge`}</h3>
      <p>{t`The stronger opponents, the count and the review use g170-b6c96, a neural network from KataGo, by David J. Wu (“lightvector”) and the other KataGo authors, under the MIT licence. Ponnuki runs it with its own code. Our thanks to KataGo’s authors.`}</p>
      <p>{t`The larger one, which Master, live analysis and reviews can use, is their g170e-b10c128.`}</p>
      <p>
        <a href="https://github.com/lightvector/KataGo" rel="noreferrer">
          {t`KataGo`}
        </a>
      </p>
      <h3>{t`Licence`}</h3>
      <p>{t`Ponnuki is free software under the MIT licence.`}</p>
      <p>
        <a href="notices.txt">{t`The licences of the network and of the libraries inside`}</a>
      </p>
    </article>
  );
}
