import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useSession } from '../../data/session.js'
import type { ActorNameFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import type { Entries } from '../../ui/entries.js'
import { FormDialog } from '../../ui/form.js'
import { AgentPicker } from './agent-picker.js'
import { readTerms } from './terms.js'
import { TermsFields } from './terms-fields.js'

const words = translated({
  en: {
    opener: 'Grant a delegation',
    title: (agent: string) => `Let ${agent} act for you`,
    anAgent: 'an agent',
    description:
      'It can also read and talk wherever it works for you. You can revoke this at any time.',
    submit: 'Grant',
    noAgent: 'Choose the agent.',
  },
  zh: {
    opener: '新建授权',
    title: (agent) => `让 ${agent} 代表你`,
    anAgent: 'Agent',
    description: '在替你工作的地方，它也可以查看和发言。你可以随时撤销。',
    submit: '授权',
    noAgent: '请选择一个 Agent。',
  },
})

interface GrantProps {
  memberId: string
  /** If no agent is given, the member chooses one in the dialog. */
  agent?: ActorNameFragment
}

export function GrantDialog({ memberId, agent }: GrantProps): ReactNode {
  const { act } = useSession()
  const [, navigate] = useLocation()

  async function grant(entries: Entries): Promise<void> {
    const agentId = agent?.id ?? entries.optional('agentId')
    if (!agentId) throw inputProblem(words.noAgent)
    const input = { agentId, ...readTerms(entries) }
    const { delegation } = await act(mutations.delegationGrant, { input })
    if (delegation) navigate(paths.delegation(delegation))
  }
  return (
    <FormDialog
      opener={words.opener}
      title={words.title(agent ? `@${agent.handle}` : words.anAgent)}
      description={words.description}
      submit={words.submit}
      onSubmit={grant}
    >
      {!agent && <AgentPicker memberId={memberId} />}
      <TermsFields />
    </FormDialog>
  )
}
