import type { Task } from '../../../platform/database/models.js'
import { labelTerm, queryTerms } from '../../kernel/search-terms.js'

/** Words that say nothing of what a task is about. */
const EMPTY_WORDS = new Set(
  'a an and as at by for from in into is it its of on or our the this to with add do fix make new task update write 一个 一下 任务 完成 进行'.split(
    ' ',
  ),
)

/** A task's topic is the words of its title, together with its skill. */
export function topicOf({ title, skill }: Pick<Task, 'title' | 'skill'>): string[] {
  const words = queryTerms(title).filter((term) => term !== '' && !EMPTY_WORDS.has(term))
  return skill ? [...words, labelTerm('skill', skill)] : words
}

/** Returns the fraction of the shorter topic's terms that the other topic also has. */
export function likeness(one: readonly string[], other: readonly string[]): number {
  const shared = one.filter((term) => other.includes(term)).length
  return shared / (Math.min(one.length, other.length) || 1)
}

export const LEAST_LIKENESS = 1 / 3
