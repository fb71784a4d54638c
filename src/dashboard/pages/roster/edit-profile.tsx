import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { MemberRole } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import type { Entries } from '../../ui/entries.js'
import { FieldRow, SelectField, TextArea, TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { SharedTick } from '../peers/sharing.js'
import { HEADING, ROLE } from './labels.js'
import type { MemberProfile, Profile } from './profile.js'

const words = translated({
  en: {
    edit: 'Edit profile',
    public: 'The whole guild can read it. The handle stays as it is.',
    save: 'Save',
    commas: 'With commas between them.',
    region: 'Region',
    bio: 'About you',
    notes: 'How it is run',
  },
  zh: {
    edit: '编辑资料',
    public: '资料对整个协会可见。@ 名称保持不变。',
    save: '保存',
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

export function EditProfile({ actor }: { actor: Profile }): ReactNode {
  const { act } = useSession()
  const isMember = actor.__typename === 'Member'
  const listed = isMember ? actor.specialties : actor.capabilities

  function save(entries: Entries): Promise<unknown> {
    const displayName = entries.text('name')
    // A skill that came through the API may hold a comma, and must survive other edits.
    const skills = entries.text('skills') === listed.join(', ') ? undefined : entries.list('skills')
    const about = entries.optional('about') ?? null
    if (!isMember) {
      const shared = entries.isTicked('shared')
      const input = { displayName, capabilities: skills, operatorNotes: about, shared }
      return act(mutations.agentUpdate, { id: actor.id, input })
    }
    const role = entries.choice<MemberRole>('role')
    const homeRegion = entries.optional('region') ?? null
    const input = { displayName, specialties: skills, bio: about, role, homeRegion }
    return act(mutations.memberUpdate, { input })
  }
  return (
    <FormDialog
      opener={words.edit}
      title={words.edit}
      description={words.public}
      submit={words.save}
      onSubmit={save}
    >
      <TextField name="name" label={HEADING.name} required defaultValue={actor.displayName} />
      <TextField
        name="skills"
        label={HEADING.skills}
        hint={words.commas}
        defaultValue={listed.join(', ')}
      />
      {isMember ? (
        <MemberFields member={actor} />
      ) : (
        <>
          <TextArea name="about" label={words.notes} defaultValue={actor.operatorNotes ?? ''} />
          <SharedTick of="agent" isShared={actor.shared} />
        </>
      )}
    </FormDialog>
  )
}
