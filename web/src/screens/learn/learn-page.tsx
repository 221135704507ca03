import './learn.css';
import './course-map.css';
import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { clears } from '../../features/campaign/progress';
import { LESSONS, lessonNamed } from '../../features/course/course';
import { courseProgress } from '../../features/course/progress';
import { loadPremium } from '../../features/premium/premium';
import { deadEnd } from '../../ui/layout/dead-end';
import { BoardLesson } from './board-lesson';
import { CourseMap } from './course-map';
import { GameLesson, sessionOf } from './game-lesson';
import { Placement } from './placement';

export async function learnPage([id]: string[]): Promise<ComponentType> {
  await courseProgress.load();
  if (id === undefined) {
    // The map does not wait for the host's configuration.
    void loadPremium();
    await clears.load();
    return CourseMap;
  }
  if (id === 'placement') return Placement;
  const lesson = id === 'start' ? LESSONS[0] : lessonNamed(id);
  if (!lesson) return deadEnd(t`There is no such lesson.`, { href: '#/learn', label: t`All lessons` });
  const { game } = lesson;
  if (!game) return (): VNode => <BoardLesson lesson={lesson} />;
  const session = await sessionOf(lesson.id, game);
  return (): VNode => <GameLesson lesson={lesson} game={game} session={session} />;
}
