import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { PartyDetailFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActButton } from '../../ui/button.js'
import { TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { NoteDialog, optionalLabel } from '../quests/parts/note-dialog.js'
import { EditParty } from './listing-form.js'

const words = translated({
  en: {
    apply: 'Apply',
    applyTitle: 'Apply to join',
    role: 'Role',
    message: 'Message',
    send: 'Send',
    moves: { RECRUITING: 'Stop recruiting', ACTIVE: 'Recruit again', DELIVERING: 'Back to work' },
    disband: 'Disband',
    disbandTitle: 'Disband the party',
    disbandText:
      'Its unfinished tasks are cancelled. This cannot be undone. Its members can still read its history.',
  },
  zh: {
    apply: '申请',
    applyTitle: '申请加入',
    role: '角色',
    message: '留言',
    send: '发送',
    moves: { RECRUITING: '停止招募', ACTIVE: '重新招募', DELIVERING: '继续工作' },
    disband: '解散',
    disbandTitle: '解散小队',
    disbandText: '未完成的任务将被取消。此操作无法撤销，成员仍可查看历史记录。',
  },
})

export function PartyActs({ party }: { party: PartyDetailFragment }): ReactNode {
  const { act } = useSession()
  const { id, status } = party
  if (status === 'DISBANDED') return null

  const nextStatus = status === 'ACTIVE' ? 'RECRUITING' : 'ACTIVE'
  return (
    <>
      {allows(party, 'PARTY_UPDATE') && <EditParty party={party} />}
      {allows(party, 'PARTY_DISBAND') && (
        <FormDialog
          opener={words.disband}
          variant="quiet"
          title={words.disbandTitle}
          description={words.disbandText}
          submit={words.disbandTitle}
          isDangerous
          onSubmit={() => act(mutations.partyDisband, { id })}
        />
      )}
      {allows(party, 'PARTY_SET_STATUS') && (
        <ActButton act={() => act(mutations.partySetStatus, { id, status: nextStatus })}>
          {words.moves[status]}
        </ActButton>
      )}
      {allows(party, 'PARTY_APPLY') && (
        <NoteDialog
          opener={words.apply}
          variant="primary"
          title={words.applyTitle}
          label={words.message}
          submit={words.send}
          onSubmit={(entries) =>
            act(mutations.partyApply, {
              id,
              role: entries.optional('role'),
              message: entries.optional('note'),
            })
          }
        >
          <TextField name="role" label={optionalLabel(words.role)} />
        </NoteDialog>
      )}
    </>
  )
}
