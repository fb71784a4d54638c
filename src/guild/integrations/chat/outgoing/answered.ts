import type { Event } from '../../../../platform/database/models.js'
import type { AuditData } from '../../../kernel/command-log.js'
import { type ActivityKind, AUDIT_KIND } from '../../../kernel/event-kinds.js'
import type { OutgoingContext } from './links.js'

/** The events that a chat's commands cause, with the mutation that each of those sends. */
const ORDERED_BY: Record<string, string | undefined> = {
  ROOM_STOPPED: 'roomStop',
  ROOM_RESUMED: 'roomResume',
  ROOM_RESET: 'roomReset',
  AGENT_MUTED: 'roomMute',
  AGENT_UNMUTED: 'roomUnmute',
  RELAY_STARTED: 'relayStart',
  RELAY_ENDED: 'relayEnd',
} satisfies Partial<Record<ActivityKind, string>>

/**
 * Whether someone typed this event's command in the group. The group has then had an answer, and
 * needs no notice.
 */
export async function isAnsweredInChat(
  { tx, app }: OutgoingContext,
  event: Event,
): Promise<boolean> {
  if (!ORDERED_BY[event.kind]) return false
  // A command's audit entry stands before its events.
  const entry = await tx.event.findFirstOrThrow({
    where: { kind: AUDIT_KIND, position: { lt: event.position } },
    orderBy: { position: 'desc' },
  })
  const { action, credentialId } = entry.data as AuditData
  if (action !== ORDERED_BY[event.kind] || !credentialId) return false
  const link = { appId: app.appId, actorId: event.actorId, credentialId }
  return (await tx.chatIdentity.count({ where: link })) > 0
}
