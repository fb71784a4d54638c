import { Settings2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { RoomConfigureInput, RoomsRoomFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, SelectField, TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { BoundedField, type Bounds, readBounded } from './bounded-field.js'

const words = translated({
  en: {
    title: 'Room settings',
    save: 'Save',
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
    save: '保存',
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

export function RoomSettings({ room }: { room: RoomsRoomFragment }): ReactNode {
  const { act } = useSession()
  // Only a party's room chooses who answers.
  const agents = room.participants.filter(({ actor }) => room.party && actor.__typename === 'Agent')
  const names = agents.map(({ actor }) => [actor.id, `${actor.displayName} (@${actor.handle})`])

  function inputFrom(entries: Entries): RoomConfigureInput {
    const turnLimit = readBounded(entries, TURN_LIMIT)
    if (agents.length === 0) return { turnLimit }
    return {
      turnLimit,
      maxResponders: readBounded(entries, RESPONDERS),
      defaultResponderId: entries.choice('responder') ?? null,
      keywords: agents.map(({ actor }) => ({
        agentId: actor.id,
        keywords: entries.list(actor.id),
      })),
    }
  }

  return (
    <FormDialog
      opener={<Settings2 aria-label={words.title} />}
      variant="quiet"
      title={words.title}
      submit={words.save}
      onSubmit={async (entries) =>
        act(mutations.roomConfigure, { id: room.id, input: inputFrom(entries) })
      }
    >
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
    </FormDialog>
  )
}
