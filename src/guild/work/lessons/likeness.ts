import type { Task } from '../../../platform/database/models.js'
import { labelTerm, queryTerms } from '../../kernel/search-terms.js'

/** Words that say nothing of what a task is about. */
const EMPTY_WORDS = new Set(
  'a an and as at by for from in into is it its of on or our the this to with add do fix make new task update write 一个 一下 任务 完成 进行'.split(
    ' ',
  ),
)

/** The words of its title, and its skill. */
export function topicOf({ title, skill }: Pick<Task, 'title' | 'skill'>): string[] {
  const words = queryTerms(title).filter((term) => term !== '' && !EMPTY_WORDS.has(term))
  return skill ? [...words, labelTerm('skill', skill)] : words
}

/** The share of the shorter topic that the other has too. */
export function likeness(one: readonly string[], other: readonly string[]): number {
  const shared = one.filter((term) => other.includes(term)).length
  return shared / (Math.min(one.length, other.length) || 1)
}

export const LEAST_LIKENESS = 1 / 3
