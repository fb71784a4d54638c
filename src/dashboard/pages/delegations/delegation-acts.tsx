import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { DelegationsDetailFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActButton } from '../../ui/button.js'
import { type Edit, EditDialog } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'
import { FormDialog } from '../../ui/form.js'
import { editedTerms } from './terms.js'
import { TermsFields } from './terms-fields.js'

const words = translated({
  en: {
    change: 'Change terms',
    pause: 'Pause',
    resume: 'Resume',
    revoke: 'Revoke',
    revokeTitle: (agent: string) => `Revoke the delegation to @${agent}?`,
    follows:
      'It ends at once and for good, with its workers and the approvals that are waiting. The quests, seats and tasks that the agent holds for you pass to you.',
    again:
      'If you grant to this agent again, it gets them back unless you have handed them over. To stop it only for a while, pause it.',
  },
  zh: {
    change: '修改条款',
    pause: '暂停',
    resume: '恢复',
    revoke: '撤销',
    revokeTitle: (agent) => `撤销对 @${agent} 的授权？`,
    follows:
      '授权会立即永久结束，它的分身和待审批的请求也一并结束。它替你持有的委托、席位和任务将转交给你。',
    again: '日后若再授权给它，尚未移交的部分会回到它手中。如果只想暂时停下，请改用暂停。',
  },
})

interface Props {
  delegation: DelegationsDetailFragment
}

function ChangeTerms({ delegation }: Props): ReactNode {
  const { act } = useSession()

  function save(entries: Entries, edit: Edit<DelegationsDetailFragment>): Promise<unknown> {
    const { id, revision } = edit.read
    return act(mutations.delegationUpdate, { id, revision, input: editedTerms(entries, edit) })
  }
  return (
    <EditDialog
      opener={words.change}
      variant="primary"
      title={words.change}
      subject={delegation}
      onSave={save}
    >
      {(read) => <TermsFields terms={read} />}
    </EditDialog>
  )
}

/** The buttons for the member who granted a delegation, shown while it has not ended. */
export function DelegationActs({ delegation }: Props): ReactNode {
  const { act } = useSession()
  const { id, agent, status } = delegation
  const isPaused = status === 'PAUSED'
  const toggle = (): Promise<unknown> =>
    isPaused ? act(mutations.delegationResume, { id }) : act(mutations.delegationPause, { id })
  return (
    <>
      <FormDialog
        opener={words.revoke}
        variant="danger"
        title={words.revokeTitle(agent.handle)}
        description={words.follows}
        submit={words.revoke}
        isDangerous
        onSubmit={() => act(mutations.delegationRevoke, { id })}
      >
        <p className="muted">{words.again}</p>
      </FormDialog>
      <ActButton act={toggle}>{isPaused ? words.resume : words.pause}</ActButton>
      <ChangeTerms delegation={delegation} />
    </>
  )
}
