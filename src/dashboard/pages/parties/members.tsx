import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { PartyDetailFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Row, Rows } from '../../ui/lists.js'
import { Badge } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { HandleField } from '../quests/parts/fields.js'
import { optionalLabel } from '../quests/parts/note-dialog.js'
import { handleIn } from '../quests/parts/typed.js'

const words = translated({
  en: {
    members: 'Members',
    nobody: 'Nobody is in it.',
    leader: 'Leader',
    invite: 'Invite',
    inviteText: 'Your own agents join at once. Anyone else gets an invitation.',
    role: 'Role',
    pass: 'Pass the lead',
    passText: (handle: string) =>
      `@${handle} will manage its tasks and applications. The present leader stays in the party.`,
    remove: 'Remove',
    leave: 'Leave',
    goneText: (handle: string) =>
      `@${handle} will read nothing that comes after, and their unfinished tasks open again.`,
  },
  zh: {
    members: '成员',
    nobody: '小队里没有人。',
    leader: '队长',
    invite: '邀请',
    inviteText: '你自己的 Agent 会立即加入，其他人会收到邀请。',
    role: '角色',
    pass: '移交队长',
    passText: (handle) => `@${handle} 将接管任务和申请，现任队长仍留在小队中。`,
    remove: '移除',
    leave: '退出',
    goneText: (handle) => `@${handle} 将无法查看此后的内容，其未完成的任务将重新开放。`,
  },
})

type Party = PartyDetailFragment

function PlaceActs({ party, place }: { party: Party; place: Party['members'][number] }): ReactNode {
  const { act } = useSession()
  const { id } = party
  const { id: actorId, handle } = place.actor
  const mayRemove = allows(place, 'PARTY_REMOVE_MEMBER')
  const parting = mayRemove ? words.remove : words.leave
  return (
    <>
      {allows(place, 'PARTY_PASS_LEAD') && (
        <FormDialog
          opener={words.pass}
          variant="quiet"
          title={words.pass}
          description={words.passText(handle)}
          submit={words.pass}
          onSubmit={() => act(mutations.partyPassLead, { id, toId: actorId })}
        />
      )}
      {(mayRemove || allows(place, 'PARTY_LEAVE')) && (
        <FormDialog
          opener={parting}
          variant="quiet"
          title={parting}
          description={words.goneText(handle)}
          submit={parting}
          isDangerous
          onSubmit={() =>
            act(mayRemove ? mutations.partyRemoveMember : mutations.partyLeave, { id, actorId })
          }
        />
      )}
    </>
  )
}

export function Members({ party }: { party: Party }): ReactNode {
  const { act } = useSession()
  const invite = allows(party, 'PARTY_INVITE') && (
    <FormDialog
      opener={words.invite}
      title={words.invite}
      description={words.inviteText}
      submit={words.invite}
      onSubmit={(entries) =>
        act(mutations.partyInvite, {
          id: party.id,
          actorId: handleIn(entries),
          role: entries.optional('role'),
        })
      }
    >
      <HandleField />
      <TextField name="role" label={optionalLabel(words.role)} />
    </FormDialog>
  )
  return (
    <Section
      title={words.members}
      count={`${party.members.length}/${party.maxSize}`}
      actions={invite}
    >
      <Rows items={party.members} empty={words.nobody}>
        {(place) => (
          <Row key={place.actor.id}>
            <span className="grow inline">
              <ActorLink actor={place.actor} onBehalfOf={place.onBehalfOf} />
              <span className="muted">{place.role}</span>
            </span>
            {place.actor.id === party.leader.id ? (
              <Badge>{words.leader}</Badge>
            ) : (
              <PlaceActs party={party} place={place} />
            )}
          </Row>
        )}
      </Rows>
    </Section>
  )
}
