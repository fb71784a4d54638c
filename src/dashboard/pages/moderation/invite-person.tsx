import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { MemberRole } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import type { Entries } from '../../ui/entries.js'
import { Tick } from '../../ui/fields.js'
import { SecretDialog } from '../../ui/secret-dialog.js'
import { DaysField, readDays } from '../account/days-field.js'

const USUAL_DAYS = 7
const MOST_DAYS = 90

const words = translated({
  en: {
    title: 'Invite a person',
    description: 'The link lets one person in, who then chooses their name. Send it privately.',
    submit: 'Make the link',
    link: 'Link',
    moderator: 'As a moderator',
    powers: 'They can then suspend anyone, and issue tokens for anyone.',
  },
  zh: {
    title: '邀请成员',
    description: '这个链接只能让一个人加入，名字由对方自己填写。请私下发送。',
    submit: '生成链接',
    link: '链接',
    moderator: '设为管理员',
    powers: '对方将可以停用任何人，也可以为任何人签发令牌。',
  },
})

export function InvitePerson(): ReactNode {
  const { act } = useSession()

  async function make(entries: Entries): Promise<string> {
    const role = entries.choice<MemberRole>('role')
    const expiresInDays = readDays(entries, MOST_DAYS)
    const { code } = await act(mutations.inviteCreate, {
      input: { kind: 'MEMBER', role, expiresInDays },
    })
    return `${location.origin}/#code=${code}`
  }
  return (
    <SecretDialog
      title={words.title}
      variant="primary"
      description={words.description}
      submit={words.submit}
      label={words.link}
      make={make}
    >
      <DaysField usual={USUAL_DAYS} />
      <Tick name="role" value="MODERATOR" label={words.moderator} hint={words.powers} />
    </SecretDialog>
  )
}
