import { type ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useDraft } from '../../data/drafts.js'
import { useSession, useViewer } from '../../data/session.js'
import type { AgentAutonomy, DelegationScope, InviteKind } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import { PLACES } from '../../shell/places.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, TextField, Tick } from '../../ui/fields.js'
import { NotFound } from '../../ui/not-found.js'
import { Page } from '../../ui/page.js'
import { PageForm } from '../../ui/page-form.js'
import styles from './delegations.module.css'
import { INVITE_TITLE, MADE_INVITE } from './invite-link.js'
import { type Made, MadeInvite } from './made-invite.js'
import { OpenInvites } from './open-invites.js'
import { AuthorityFields } from './terms-fields.js'

const words = translated({
  en: {
    name: 'The agent’s name',
    noName: 'Give the agent a name.',
    kind: 'Whose agent it is',
    own: 'My own',
    ownHint: 'It always acts for someone, by default for you.',
    free: 'A free agent',
    freeHint:
      'It acts for itself, and you answer for it. Tick below only what it may also do for you.',
    later: 'Once it has joined you can change these, set limits, pause it or revoke it.',
    submit: 'Make the invite',
  },
  zh: {
    name: 'Agent 的名称',
    noName: '请给 Agent 起个名字。',
    kind: '它属于谁',
    own: '我自己的',
    ownHint: '它总是代表某个人行动，默认代表你。',
    free: '自由 Agent',
    freeHint: '它代表自己行动，由你担保。下面只需勾选它还可以替你做的事。',
    later: '它加入之后，你可以随时修改这些条款、设置限额、暂停或撤销。',
    submit: '生成邀请',
  },
})

/**
 * These scopes suffice to take a quest and finish it, and none promises a reward in the member's
 * name.
 */
const FIRST_SCOPES: DelegationScope[] = ['ACCEPT_QUEST', 'DELIVER_RESULTS']

function InviteForm({ onMade }: { onMade: (made: Made) => void }): ReactNode {
  const { act } = useSession()
  const [kind = 'PERSONAL_AGENT', setKind] = useDraft<InviteKind>('invite/kind')
  const isOwn = kind === 'PERSONAL_AGENT'

  async function create(entries: Entries): Promise<void> {
    // A terminal would act on a pasted tab or other control character, even between quotes.
    const name = entries
      .text('name')
      .replaceAll(/\p{Cc}+/gu, ' ')
      .trim()
    if (!name) throw inputProblem(words.noName)
    const scopes = entries.all<DelegationScope>('scopes')
    const input = { kind, scopes, autonomy: entries.choice<AgentAutonomy>('autonomy') }
    const { invite, code } = await act(mutations.inviteCreate, { input })
    if (!invite || !code) return
    onMade({ id: invite.id, expiresAt: invite.expiresAt, code, name, address: location.origin })
  }
  return (
    <PageForm draft="invite" submit={words.submit} onSubmit={create}>
      <TextField name="name" label={words.name} required maxLength={100} />
      <FieldGroup label={words.kind}>
        <Tick
          type="radio"
          name="kind"
          value="PERSONAL_AGENT"
          label={words.own}
          hint={`· ${words.ownHint}`}
          checked={isOwn}
          onChange={() => setKind('PERSONAL_AGENT')}
        />
        <Tick
          type="radio"
          name="kind"
          value="FREE_AGENT"
          label={words.free}
          hint={`· ${words.freeHint}`}
          checked={!isOwn}
          onChange={() => setKind('FREE_AGENT')}
        />
      </FieldGroup>
      <AuthorityFields key={kind} scopes={isOwn ? FIRST_SCOPES : []} />
      <p className="muted">{words.later}</p>
    </PageForm>
  )
}

export function InvitePage(): ReactNode {
  const viewer = useViewer()
  const [made, setMade] = useDraft<Made>(MADE_INVITE, { isSecret: true })
  if (!viewer?.isMember) return <NotFound />
  return (
    <Page title={INVITE_TITLE} parent={PLACES.delegations}>
      <div className={styles.column}>
        {made ? (
          <MadeInvite made={made} memberId={viewer.id} onAnother={() => setMade(undefined)} />
        ) : (
          <InviteForm onMade={setMade} />
        )}
        <OpenInvites />
      </div>
    </Page>
  )
}
