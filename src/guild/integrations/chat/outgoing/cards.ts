import type { Sql } from '../../../../platform/database/client.js'
import type { ApprovalStatus, Collaboration } from '../../../../platform/database/models.js'
import { pendingStatusAt } from '../../../kernel/pending.js'
import type { Card } from '../contract/messages.js'
import { linksInForce, namesOf, type OutgoingContext } from './links.js'
import { permissionCard } from './permission-card.js'
import { type OutgoingWords, WORDS } from './words.js'

const APPROVAL_TONES: Record<ApprovalStatus, Card['tone']> = {
  PENDING: 'waiting',
  GRANTED: 'good',
  DENIED: 'bad',
  FAILED: 'bad',
  EXPIRED: 'neutral',
}

/** Returns null unless this person is still the member who decides. */
export async function approvalCard(
  context: OutgoingContext,
  approvalId: string,
  openId: string,
): Promise<Card | null> {
  const { tx, now, app } = context
  const words = WORDS[app.language]
  const approval = await tx.approval.findUniqueOrThrow({
    where: { id: approvalId },
  })
  const [link] = await linksInForce(context, [approval.memberId])
  if (link?.openId !== openId) return null

  const status = pendingStatusAt(approval, now)
  const card = { title: words.approval[status], tone: APPROVAL_TONES[status] }
  const expiry = `${approval.expiresAt.toISOString().slice(0, 16).replace('T', ' ')} UTC`
  const outcome = [approval.errorMessage, approval.note].filter((line) => line !== null)
  if (approval.kind === 'PERMISSION') {
    const lines = status === 'PENDING' ? [words.expires(expiry)] : outcome
    return permissionCard(context, approval, { ...card, lines })
  }
  if (status !== 'PENDING') return { ...card, lines: [approval.summary, ...outcome] }
  return {
    ...card,
    lines: [approval.summary, approval.reason, words.expires(expiry)],
    buttons: [
      { label: words.grant, style: 'primary', value: { approvalId, decision: 'grant' } },
      { label: words.deny, style: 'danger', value: { approvalId, decision: 'deny' } },
    ],
  }
}

function toneOf({ status, summaryMessageId }: Collaboration): Card['tone'] {
  if (status !== 'CLOSED') return 'waiting'
  return summaryMessageId ? 'good' : 'neutral'
}

/** It leaves out the request itself, which is in the group already and may be redacted. */
export async function progressCard(tx: Sql, words: OutgoingWords, id: string): Promise<Card> {
  const collaboration = await tx.collaboration.findUniqueOrThrow({
    where: { id },
    include: { tasks: { select: { status: true }, where: { status: { not: 'CANCELLED' } } } },
  })
  const { agentIds, awaitedIds, answeredIds, mode, status, tasks } = collaboration
  const nameOf = await namesOf(tx, agentIds)

  const lines = [words.coordinator(nameOf(agentIds[0] ?? null))]
  for (const agentId of mode === 'SERIAL' ? agentIds : agentIds.slice(1)) {
    const unanswered = awaitedIds.includes(agentId) ? words.awaited : words.silent
    lines.push((answeredIds.includes(agentId) ? words.answered : unanswered)(nameOf(agentId)))
  }
  const completed = tasks.filter((task) => task.status === 'COMPLETED')
  if (tasks.length > 0) lines.push(words.subtasks(completed.length, tasks.length))
  return { title: words.collaboration[status], tone: toneOf(collaboration), lines }
}

/** The end gets a card of its own, since nobody sees a change to a card that has scrolled away. */
export async function closingCard(tx: Sql, words: OutgoingWords, id: string): Promise<Card> {
  const collaboration = await tx.collaboration.findUniqueOrThrow({ where: { id } })
  const [coordinatorId = null] = collaboration.agentIds
  const nameOf = await namesOf(tx, [coordinatorId])
  const line = collaboration.summaryMessageId
    ? words.summedUp(nameOf(coordinatorId))
    : words.notSummedUp
  return { title: words.collaboration.CLOSED, tone: toneOf(collaboration), lines: [line] }
}
