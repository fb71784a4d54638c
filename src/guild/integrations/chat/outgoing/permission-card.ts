import type { Approval, PermissionRequest } from '../../../../platform/database/models.js'
import { at, requireActor } from '../../../authority/identity/actors.js'
import { pendingStatusAt } from '../../../kernel/pending.js'
import { suggestedRule } from '../../../runs/permissions/rules.js'
import { detailOf } from '../../../runs/permissions/waiting-text.js'
import type { Decision } from '../contract/linked-sender.js'
import type { Button, Card } from '../contract/messages.js'
import type { OutgoingContext } from './links.js'
import { PERMISSION_WORDS, type PermissionWords } from './permission-words.js'

/** Each line of someone else's text is marked, so that it cannot pass for one of the guild's own. */
function marked(heading: string, texts: readonly (string | null)[]): string[] {
  const lines = texts.flatMap((text) => (text ? text.split(/\r?\n/) : []))
  return lines.length > 0 ? [heading, ...lines.map((line) => `│ ${line}`)] : []
}

function exactLines(words: PermissionWords, request: PermissionRequest): string[] {
  const { kind, title, targets, directory, detail } = request
  if (kind === 'WAKE') return marked(words.sent, [detail])
  return [
    ...marked(words.targets[kind], targets),
    ...marked(words.directory, [directory]),
    ...marked(words.detail, [detail]),
    ...marked(words.title, targets.includes(title) ? [] : [title]),
  ]
}

/**
 * Puts a permission request on its approval's card, whose own lines follow it. A request that does
 * not fit on one card is left out, and cannot be allowed there.
 */
export async function permissionCard(
  { tx, now, app }: OutgoingContext,
  approval: Approval,
  card: Card,
): Promise<Card> {
  const words = PERMISSION_WORDS[app.language]
  const stored = await tx.permissionRequest.findUnique({ where: { id: approval.id } })
  if (!stored) return { ...card, lines: [approval.summary, ...card.lines] }
  const request = { ...stored, detail: await detailOf(tx, stored) }
  const { kind, targets, ruleId } = request
  // It goes by its handle, since an agent can choose any display name.
  const agent = at(await requireActor(tx, approval.agentId, 'id'))
  const wish = words.wishes[kind](agent, targets[0] ?? '')

  const button = (decision: Decision): Button => ({
    label: words.buttons[decision],
    style: decision === 'deny' ? 'danger' : 'primary',
    value: { approvalId: approval.id, decision },
  })
  const isWaiting = pendingStatusAt(approval, now) === 'PENDING'
  const canRepeat = isWaiting && suggestedRule(request) !== null
  const lines = [wish, ...exactLines(words, request)]
  if (canRepeat) lines.push(words.always[kind])
  if (ruleId) lines.push(words.byRule)
  const offered = [button('grant'), ...(canRepeat ? [button('always')] : []), button('deny')]
  const whole = {
    ...card,
    lines: [...lines, ...card.lines],
    ...(isWaiting && { buttons: offered }),
  }
  if (app.split({ card: whole }).length === 1) return whole
  if (!isWaiting) return { ...card, lines: [wish, ...card.lines] }
  return { ...card, lines: [wish, words.tooLong, ...card.lines], buttons: [button('deny')] }
}
