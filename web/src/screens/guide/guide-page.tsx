// The guide shows its contents, or one chapter. A topic's address opens its chapter at that topic.

import './guide.css';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LESSONS } from '../../features/course/course';
import type { Lesson } from '../../features/course/format';
import { LessonLinks } from '../../features/course/lesson-links';
import { courseProgress } from '../../features/course/progress';
import { Icon } from '../../ui/icons/icon';
import { BACK_ICON } from '../../ui/icons/other-icons';
import { type Chapter, chapters, type Topic } from './chapters';
import { Glossary } from './glossary';

const GLOSSARY = 'glossary';

function ChapterContents({ id, title, topics }: Chapter): VNode {
  return (
    <section>
      <h3>
        <a href={`#/guide/${id}`}>{title}</a>
      </h3>
      <ul>
        {Object.entries(topics).map(
          ([topicId, topic]: [string, Topic]): VNode => (
            <li key={topicId}>
              <a href={`#/guide/${topicId}`}>{topic.title}</a>
            </li>
          ),
        )}
      </ul>
    </section>
  );
}

function Contents(): VNode {
  return (
    <>
      <h2>{t`How to play Go`}</h2>
      <p>{t`A short reference. To learn by playing, take the course.`}</p>
      <div class="row">
        <a class="button primary" href="#/learn">{t`The course`}</a>
        <a class="button" href={`#/guide/${GLOSSARY}`}>{t`Glossary`}</a>
      </div>
      <nav class="guide-contents" aria-label={t`Contents`}>
        {chapters().map(
          (chapter: Chapter): VNode => (
            <ChapterContents key={chapter.id} {...chapter} />
          ),
        )}
      </nav>
    </>
  );
}

function TopicSection({ id, topic: { title, paragraphs, lessons } }: { id: string; topic: Topic }): VNode {
  return (
    <section class="topic">
      <h3 id={`guide-${id}`} tabIndex={-1}>
        {title}
      </h3>
      {paragraphs.map(
        (paragraph: string): VNode => (
          <p key={paragraph}>{paragraph}</p>
        ),
      )}
      {lessons && (
        <LessonLinks lessons={LESSONS.filter((each: Lesson): boolean => lessons.includes(each.id))} />
      )}
    </section>
  );
}

function ChapterText({ chapter, wanted }: { chapter: Chapter; wanted: string }): VNode {
  useEffect((): void => {
    const heading = document.getElementById(`guide-${wanted}`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <h2>{chapter.title}</h2>
      {Object.entries(chapter.topics).map(
        ([id, topic]: [string, Topic]): VNode => (
          <TopicSection key={id} id={id} topic={topic} />
        ),
      )}
    </>
  );
}

/** Undefined where the contents are to be shown. */
function textAt(wanted: string): ComponentChildren {
  if (wanted === GLOSSARY) {
    return (
      <>
        <h2>{t`Glossary`}</h2>
        <Glossary />
      </>
    );
  }
  const chapter = chapters().find(
    ({ id, topics }: Chapter): boolean => id === wanted || Object.hasOwn(topics, wanted),
  );
  return chapter && <ChapterText chapter={chapter} wanted={wanted} />;
}

export async function guidePage([wanted = '']: string[], cameFrom?: string): Promise<ComponentType> {
  await courseProgress.load();
  return (): VNode => {
    const text = textAt(wanted);
    return (
      <article class="guide">
        <nav class="guide-bar" aria-label={t`Guide`}>
          <a href={cameFrom ?? '#/learn'}>
            <Icon path={BACK_ICON} />
            {cameFrom ? t`Back to where you were` : t`All lessons`}
          </a>
          {text && <a href="#/guide">{t`Contents`}</a>}
        </nav>
        {text ?? <Contents />}
      </article>
    );
  };
}
