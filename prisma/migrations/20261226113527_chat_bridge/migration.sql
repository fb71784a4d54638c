-- CreateEnum
CREATE TYPE "chat_wake_path" AS ENUM ('INBOX', 'MENTION');

-- CreateTable
CREATE TABLE "chat_groups" (
    "id" UUID NOT NULL,
    "app_id" TEXT NOT NULL,
    "chat_id" TEXT NOT NULL,
    "party_id" UUID NOT NULL,
    "bound_by_id" UUID NOT NULL,
    "bound_at" TIMESTAMPTZ(3) NOT NULL,
    "unbound_at" TIMESTAMPTZ(3),
    "problem" TEXT,

    CONSTRAINT "chat_groups_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "chat_identities" (
    "id" UUID NOT NULL,
    "app_id" TEXT NOT NULL,
    "open_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "is_bot" BOOLEAN NOT NULL,
    "guest_id" UUID,
    "actor_id" UUID,
    "credential_id" UUID,
    "wake_path" "chat_wake_path",
    "linked_at" TIMESTAMPTZ(3),

    CONSTRAINT "chat_identities_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "chat_groups_one_party" ON "chat_groups"("app_id", "chat_id") WHERE (unbound_at IS NULL);

-- CreateIndex
CREATE UNIQUE INDEX "chat_groups_one_group" ON "chat_groups"("party_id") WHERE (unbound_at IS NULL);

-- CreateIndex
CREATE UNIQUE INDEX "chat_identities_guest_id_key" ON "chat_identities"("guest_id");

-- CreateIndex
CREATE INDEX "chat_identities_actor_id_idx" ON "chat_identities"("actor_id");

-- CreateIndex
CREATE UNIQUE INDEX "chat_identities_app_id_open_id_key" ON "chat_identities"("app_id", "open_id");

-- CreateIndex
CREATE UNIQUE INDEX "chat_identities_app_id_actor_id_key" ON "chat_identities"("app_id", "actor_id");
