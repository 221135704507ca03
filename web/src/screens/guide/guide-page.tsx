import './guide.css';
import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Chapter, chapters, type Topic } from './chapters';
import { Lesson } from './lesson';

function reveal(id: string | undefined): void {
  const heading = document.getElementById(`guide-${id}`);
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

/** Following it keeps the boards as the reader has left them. */
function Jump({ id, title }: { id: string; title: string }): VNode {
  function jump(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.replaceState(null, '', `#/guide/${id}`);
    reveal(id);
  }
  return (
    <a href={`#/guide/${id}`} onClick={jump}>
      {title}
    </a>
  );
}

function Contents(): VNode {
  return (
    <nav class="guide-contents" aria-label={t`Contents`}>
      {chapters().map(
        ({ id, title, topics }: Chapter): VNode => (
          <div key={id}>
            <Jump id={id} title={title} />
            <ul>
              {Object.entries(topics).map(
                ([topicId, topic]: [string, Topic]): VNode => (
                  <li key={topicId}>
                    <Jump id={topicId} title={topic.title} />
                  </li>
                ),
              )}
            </ul>
          </div>
        ),
      )}
    </nav>
  );
}

function TopicSection({ id, topic }: { id: string; topic: Topic }): VNode {
  return (
    <section class="topic">
      <h4 id={`guide-${id}`} tabIndex={-1}>
        {topic.title}
      </h4>
      {topic.paragraphs.map(
        (paragraph: string): VNode => (
          <p key={paragraph}>{paragraph}</p>
        ),
      )}
      {topic.lesson && <Lesson id={id} title={topic.title} text={topic.lesson} />}
    </section>
  );
}

function Guide({ wanted }: { wanted: string | undefined }): VNode {
  useEffect((): void => reveal(wanted), [wanted]);
  return (
    <div class="guide">
      <header>
        <h2>{t`How to play Go`}</h2>
        <p>{t`The rules take five minutes. Every board here is live, and you are Black.`}</p>
      </header>
      <Contents />
      <article>
        {chapters().map(
          ({ id, title, topics }: Chapter): VNode => (
            <section key={id} class="chapter">
              <h3 id={`guide-${id}`} tabIndex={-1}>
                {title}
              </h3>
              {Object.entries(topics).map(
                ([topicId, topic]: [string, Topic]): VNode => (
                  <TopicSection key={topicId} id={topicId} topic={topic} />
                ),
              )}
            </section>
          ),
        )}
        <a class="button primary" href="#/levels">
          {t`Put it to use in the levels`}
        </a>
      </article>
    </div>
  );
}

export function guidePage([wanted]: string[]): ComponentType {
  return (): VNode => <Guide wanted={wanted} />;
}
