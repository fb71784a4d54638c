import { Settings2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { RoomConfigureInput, RoomsRoomFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { type Edit, EditDialog } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, SelectField, TextField } from '../../ui/fields.js'
import { BoundedField, type Bounds, readBounded } from './bounded-field.js'

const words = translated({
  en: {
    title: 'Room settings',
    turnLimit: 'Turn limit',
    turnLimitHint: 'How often agents may answer each other in a row before the brake holds them.',
    responder: 'Default responder',
    responderHint: 'It answers a greeting or a request that mentions nobody.',
    automatic: 'The leader, or the agent that joined first',
    most: 'Most agents woken by keywords',
    keywords: 'Keywords that wake an agent, with commas between them',
  },
  zh: {
    title: '聊天室设置',
    turnLimit: '连续对话上限',
    turnLimitHint: 'Agent 连续互相回复超过这个次数，就会刹车。',
    responder: '默认应答者',
    responderHint: '没有提及任何人的问候或请求，由它来回应。',
    automatic: '队长，或最早加入的 Agent',
    most: '关键词最多唤醒几个 Agent',
    keywords: '唤醒 Agent 的关键词，用逗号分隔',
  },
})

const TURN_LIMIT: Bounds = { name: 'turnLimit', label: words.turnLimit, least: 1, most: 200 }
const RESPONDERS: Bounds = { name: 'maxResponders', label: words.most, least: 1, most: 20 }

interface Props {
  room: RoomsRoomFragment
}

/** Returns the agents that can be chosen to answer. Only a party's room has that setting. */
function agentsIn(room: RoomsRoomFragment): RoomsRoomFragment['participants'] {
  return room.participants.filter(({ actor }) => room.party && actor.__typename === 'Agent')
}

function inputFrom(
  entries: Entries,
  { read, ifEdited }: Edit<RoomsRoomFragment>,
): RoomConfigureInput {
  const agents = agentsIn(read)
  const turnLimit = ifEdited(readBounded(entries, TURN_LIMIT), TURN_LIMIT.name)
  if (agents.length === 0) return { turnLimit }
  const keywords = agents.flatMap(
    ({ actor: { id } }) => ifEdited({ agentId: id, keywords: entries.list(id) }, id) ?? [],
  )
  return {
    turnLimit,
    maxResponders: ifEdited(readBounded(entries, RESPONDERS), RESPONDERS.name),
    defaultResponderId: ifEdited(entries.choice('responder') ?? null, 'responder'),
    keywords: keywords.length > 0 ? keywords : undefined,
  }
}

function SettingsFields({ room }: Props): ReactNode {
  const agents = agentsIn(room)
  const names = agents.map(({ actor }) => [actor.id, `${actor.displayName} (@${actor.handle})`])
  return (
    <>
      <BoundedField bounds={TURN_LIMIT} hint={words.turnLimitHint} value={room.turnLimit} />
      {agents.length > 0 && (
        <>
          <SelectField
            name="responder"
            label={words.responder}
            hint={words.responderHint}
            options={{ '': words.automatic, ...Object.fromEntries(names) }}
            defaultValue={room.defaultResponder?.id ?? ''}
          />
          <BoundedField bounds={RESPONDERS} value={room.maxResponders} />
          <FieldGroup label={words.keywords}>
            {agents.map(({ actor, keywords }) => (
              <TextField
                key={actor.id}
                name={actor.id}
                label={`@${actor.handle}`}
                defaultValue={keywords.join(', ')}
              />
            ))}
          </FieldGroup>
        </>
      )}
    </>
  )
}

export function RoomSettings({ room }: Props): ReactNode {
  const { act } = useSession()

  function save(entries: Entries, edit: Edit<RoomsRoomFragment>): Promise<unknown> {
    const { id, revision } = edit.read
    return act(mutations.roomConfigure, { id, revision, input: inputFrom(entries, edit) })
  }
  return (
    <EditDialog
      opener={<Settings2 aria-label={words.title} />}
      variant="quiet"
      title={words.title}
      subject={room}
      onSave={save}
    >
      {(read) => <SettingsFields room={read} />}
    </EditDialog>
  )
}
