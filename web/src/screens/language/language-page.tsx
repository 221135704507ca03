import './language.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { changeSettings } from '../../features/settings/settings';
import { LANGUAGES, language, PSEUDO_LOCALE, speak } from '../../platform/messages/language';

/** In that language. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

function Languages({ back }: { back: string }): VNode {
  const hasFailed = useSignal(false);
  async function choose(tag: string): Promise<void> {
    hasFailed.value = !(await speak(tag));
    // Another may have been chosen while this one loaded.
    if (language.peek() === tag) changeSettings({ language: tag });
  }
  return (
    <article class="prose">
      <h2>{t`Language`}</h2>
      <ul class="languages">
        {LANGUAGES.filter((tag: string): boolean => tag !== PSEUDO_LOCALE).map(
          (tag: string): VNode => (
            <li key={tag}>
              <button
                type="button"
                lang={tag}
                aria-pressed={tag === language.value}
                onClick={(): void => void choose(tag)}
              >
                {ownName(tag)}
              </button>
            </li>
          ),
        )}
      </ul>
      {hasFailed.value && (
        <p
          class="card urgent"
          role="alert"
        >{t`That language did not load. Check your connection, then reload.`}</p>
      )}
      <a class="button primary" href={back}>
        {t({ message: 'Done', context: 'leaves this screen' })}
      </a>
      <p class="faint">{t`Ponnuki is written in English. The translations are machine-made, and may have mistakes.`}</p>
      <p class="faint">{t`Each language is one .po file in Ponnuki’s source. To correct a translation or add a language, follow the steps in ${{ file: 'docs/languages.md' }}.`}</p>
    </article>
  );
}

export function languagePage(cameFrom: string = '#/play'): ComponentType {
  return (): VNode => <Languages back={cameFrom} />;
}
