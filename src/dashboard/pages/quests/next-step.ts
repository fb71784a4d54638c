import type { Viewer } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { leads } from './parts/sides.js'
import { freeSeats, type Quest } from './standing.js'

const words = translated({
  en: {
    open: 'The first to take it does it alone.',
    seats: (free: number) => (free === 1 ? '1 seat is free.' : `${free} seats are free.`),
    tasks: (left: number) =>
      `${left === 1 ? '1 task' : `${left} tasks`} must end before it can be delivered.`,
    yourVerdict: 'The delivery waits for your verdict.',
    theirVerdict: "The delivery waits for the publisher's verdict.",
    stalled: 'The delivery has waited 14 days, so a moderator can rule on it.',
  },
  zh: {
    open: '由第一个接取的人独自完成。',
    seats: (free) => `还有 ${free} 个空缺席位。`,
    tasks: (left) => `还有 ${left} 个任务未结束，之后才能交付。`,
    yourVerdict: '交付正在等你验收。',
    theirVerdict: '交付正在等待发布者验收。',
    stalled: '交付已等待 14 天，管理员可以裁决。',
  },
})

export function unfinishedTasks({ party: { progress } }: Quest): number {
  return progress ? progress.total - progress.completed : 0
}

/** What the quest waits for, in a sentence. */
export function nextStep(quest: Quest, viewer: Viewer | null): string | undefined {
  switch (quest.status) {
    case 'OPEN':
      return words.open
    case 'FORMING_PARTY':
      return words.seats(quest.roles.flatMap(freeSeats).length)
    case 'IN_PROGRESS':
      return unfinishedTasks(quest) > 0 ? words.tasks(unfinishedTasks(quest)) : undefined
    case 'REVIEW':
      if (leads(viewer, quest.party)) return words.yourVerdict
      return quest.stalled ? words.stalled : words.theirVerdict
    default:
      return undefined
  }
}
