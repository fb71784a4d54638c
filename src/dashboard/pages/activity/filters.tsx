import { type ReactNode, useState } from 'react'
import { useLive } from '../../data/live.js'
import {
  ActivityActorChoicesDocument,
  ActivityQuestChoicesDocument,
} from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Picker } from './picker.js'

const words = translated({
  en: { actor: 'Person or agent', agent: 'Agent', quest: 'Quest title or code' },
  zh: { actor: '成员或 Agent', agent: 'Agent', quest: '委托标题或编号' },
})

interface ActorFilterProps {
  /** The parameter of the address that it sets, which also says whether people are offered. */
  name?: 'actor' | 'agent'
}

export function ActorFilter({ name = 'actor' }: ActorFilterProps): ReactNode {
  const [typed, setTyped] = useState('')
  const id = typed.startsWith('@') ? typed : `@${typed}`
  const { data, error } = useLive(ActivityActorChoicesDocument, { typed, id }, { pause: !typed })
  const actors = data && [data.named ?? [], data.members.nodes, data.agents.nodes].flat()
  const choices = actors
    ?.filter((actor) => name === 'actor' || actor.__typename === 'Agent')
    .map((actor) => ({ value: `@${actor.handle}`, name: actor.displayName }))
  return (
    <Picker name={name} label={words[name]} choices={choices} error={error} onSearch={setTyped} />
  )
}

export function QuestFilter(): ReactNode {
  const [typed, setTyped] = useState('')
  const variables = { typed, id: typed }
  const { data, error } = useLive(ActivityQuestChoicesDocument, variables, { pause: !typed })
  const quests = data && [data.named ?? [], data.quests.nodes.toReversed()].flat()
  const choices = quests?.map((quest) => ({ value: quest.code, name: quest.title }))
  return (
    <Picker name="quest" label={words.quest} choices={choices} error={error} onSearch={setTyped} />
  )
}
