import type { InboxItem } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import { actorsById } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import type { SightHold } from '../../inbox/out-of-sight.js'
import { sightHoldsOfNew } from '../../inbox/out-of-sight.js'
import type { Step } from '../../kernel/step.js'
import type { MessageWarning } from './warnings.js'

/** Whom a message's items have reached, as its sender is told. */
export interface MessageReach {
  woke: string[]
  held: string[]
  warnings: MessageWarning[]
}

const REASONS: Record<SightHold, MessageWarning> = {
  PAUSE: {
    code: 'PAUSED',
    message: 'the delegation is paused. Your message arrives when its member resumes it.',
  },
  SUSPENSION: {
    code: 'SUSPENDED',
    message:
      'they are suspended, or the member they act for is. Your message arrives when a moderator ends the suspension.',
  },
  AGREEMENT: {
    code: 'TOKEN_NOT_AGREED',
    message:
      "someone else obtained the agent's token. Your message arrives when the member whom it concerns has agreed to that token.",
  },
}

function recipientsOf(items: readonly InboxItem[]): string[] {
  return [...new Set(items.map((item) => item.recipientId))]
}

function handlesOf(step: Step, ids: string[]): string {
  return listInWords(actorsById(step, ids.toSorted()).map(at))
}

export function reachOf(step: Step, items: readonly InboxItem[]): MessageReach {
  const holds = new Map(items.map((item) => [item.id, sightHoldsOfNew(step, item)]))
  const isInSight = (item: InboxItem): boolean =>
    item.deliveredAt !== null && !holds.get(item.id)?.length

  const warnings: MessageWarning[] = []
  for (const hold of new Set([...holds.values()].flat())) {
    const ids = recipientsOf(items.filter((item) => holds.get(item.id)?.includes(hold)))
    const { code, message } = REASONS[hold]
    const names = handlesOf(step, ids)
    warnings.push({ code, message: `Held for ${names}: ${message} Do not send it again.` })
  }
  return {
    woke: recipientsOf(items.filter(isInSight)),
    held: recipientsOf(items.filter((item) => !isInSight(item))),
    warnings,
  }
}
