import type { ChatGroup } from '../../../../platform/database/models.js'
import { JOB_PATIENCE } from '../../../../platform/jobs.js'
import { readMentions } from '../../../talk/rooms/mentions.js'
import type { RoomCommandName } from '../contract/linked-sender.js'
import { type TypedCommand, topicOf } from './commands.js'
import { keyFor, type MessageContext } from './context.js'
import { putInRoom } from './pass-on.js'

/** Has the gateway run a command as the member who typed it, and returns the answer. */
export async function runRoomCommand(
  context: MessageContext,
  group: ChatGroup,
  { name, language, rest }: TypedCommand & { name: RoomCommandName },
): Promise<string> {
  const { bridge, session, words } = context
  if (!session) return words.notLinked
  // Only a name can follow "mute" or "unmute", so its @ may be left out.
  const mentions = name === 'debate' || /[@＠]/.test(rest) ? rest : `@${rest}`

  return bridge.actAs(session, JOB_PATIENCE).runCommand({
    name,
    language,
    partyId: group.partyId,
    topic: topicOf(rest),
    findMentioned(participants) {
      const { found, unknown, ambiguous } = readMentions(mentions, participants)
      return { found, unclear: [...unknown, ...ambiguous.map((each) => each.name)] }
    },
    keyFor: (act) => keyFor(context, act),
    putInRoom: () => putInRoom(context, group, { quiet: true }),
  })
}
