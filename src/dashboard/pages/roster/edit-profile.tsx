import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { MemberRole } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { type Edit, EditDialog } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'
import { FieldRow, SelectField, TextArea, TextField } from '../../ui/fields.js'
import { SharedTick } from '../peers/sharing.js'
import { HEADING, ROLE } from './labels.js'
import type { MemberProfile, Profile } from './profile.js'

const words = translated({
  en: {
    edit: 'Edit profile',
    public: 'The whole guild can read it. The handle stays as it is.',
    commas: 'With commas between them.',
    region: 'Region',
    bio: 'About you',
    notes: 'How it is run',
  },
  zh: {
    edit: '编辑资料',
    public: '资料对整个协会可见。@ 名称保持不变。',
    commas: '用逗号分隔。',
    region: '地区',
    bio: '个人简介',
    notes: '运行说明',
  },
})

const OWN_ROLES = { HYBRID: ROLE.HYBRID, CLIENT: ROLE.CLIENT, BUILDER: ROLE.BUILDER }

function MemberFields({ member }: { member: MemberProfile }): ReactNode {
  return (
    <>
      <FieldRow>
        {member.role !== 'MODERATOR' && (
          <SelectField
            name="role"
            label={HEADING.role}
            options={OWN_ROLES}
            defaultValue={member.role}
          />
        )}
        <TextField name="region" label={words.region} defaultValue={member.homeRegion ?? ''} />
      </FieldRow>
      <TextArea name="about" label={words.bio} defaultValue={member.bio ?? ''} />
    </>
  )
}

function ProfileFields({ actor }: { actor: Profile }): ReactNode {
  const isMember = actor.__typename === 'Member'
  return (
    <>
      <TextField name="name" label={HEADING.name} required defaultValue={actor.displayName} />
      <TextField
        name="skills"
        label={HEADING.skills}
        hint={words.commas}
        defaultValue={(isMember ? actor.specialties : actor.capabilities).join(', ')}
      />
      {isMember ? (
        <MemberFields member={actor} />
      ) : (
        <>
          <TextArea name="about" label={words.notes} defaultValue={actor.operatorNotes ?? ''} />
          <SharedTick of="agent" isShared={actor.shared} />
        </>
      )}
    </>
  )
}

export function EditProfile({ actor }: { actor: Profile }): ReactNode {
  const { act } = useSession()

  function save(entries: Entries, { read, ifEdited }: Edit<Profile>): Promise<unknown> {
    const { id, revision } = read
    const displayName = ifEdited(entries.text('name'), 'name')
    const skills = ifEdited(entries.list('skills'), 'skills')
    const about = ifEdited(entries.optional('about') ?? null, 'about')
    if (read.__typename === 'Agent') {
      const shared = ifEdited(entries.isTicked('shared'), 'shared')
      const input = { displayName, capabilities: skills, operatorNotes: about, shared }
      return act(mutations.agentUpdate, { id, revision, input })
    }
    const role = ifEdited(entries.choice<MemberRole>('role'), 'role')
    const homeRegion = ifEdited(entries.optional('region') ?? null, 'region')
    const input = { displayName, specialties: skills, bio: about, role, homeRegion }
    return act(mutations.memberUpdate, { revision, input })
  }
  return (
    <EditDialog
      opener={words.edit}
      title={words.edit}
      description={words.public}
      subject={actor}
      onSave={save}
    >
      {(read) => <ProfileFields actor={read} />}
    </EditDialog>
  )
}
