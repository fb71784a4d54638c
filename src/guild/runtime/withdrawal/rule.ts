import type { InboxItem } from '../../../platform/database/models.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'

/** Whether an item still stands, or for whom it does. It is withdrawn from anyone else. */
export type StandsFor = boolean | readonly (Holding | undefined)[]

/**
 * Finds the subjects of some items by id, as the command has left them. If it leaves a subject out,
 * that subject's items are withdrawn.
 */
export type ReadSubjects<Subject> = (step: Step, ids: string[]) => Map<string, Subject>

export interface Rule<Subject = unknown> {
  read: ReadSubjects<Subject>
  stands(subject: Subject, item: InboxItem, step: Step): StandsFor
  /** Of someone's items with one subject and the same request, only the newest stands. */
  request(item: InboxItem): string
}

type Stands<Subject> = Rule<Subject>['stands']

/** Kinds that share a rule ask for the same thing, unless `request` tells their items apart. */
export function rule<Subject>(
  read: ReadSubjects<Subject>,
  stands: Stands<Subject>,
  request: Rule['request'] = () => '',
): Rule {
  return { read, stands, request }
}

/** A rule under which an item stands as long as `read` still returns its subject. */
export function whileFound<Subject>(read: ReadSubjects<Subject>): Rule {
  return rule(read, () => true)
}
