-- A game on its second day, as b67be5e wrote it, less the bodies of most sent letters. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attachment (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE ballot (
	id INTEGER NOT NULL, 
	incident_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	happened BOOLEAN NOT NULL, 
	penalty INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(incident_id) REFERENCES incident (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
CREATE TABLE bequest (
	id INTEGER NOT NULL, 
	mailbox VARCHAR NOT NULL, 
	what VARCHAR NOT NULL, 
	inherited BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE day (
	id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	dawn JSON NOT NULL, 
	opened_at DATETIME NOT NULL, 
	last_deadline DATETIME, 
	deadline DATETIME NOT NULL, 
	cutoff DATETIME NOT NULL, 
	heard_at DATETIME, 
	closed_by_host BOOLEAN NOT NULL, 
	reminded BOOLEAN NOT NULL, 
	published_at DATETIME, 
	undone BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "day" VALUES(1,0,'{"day": 0, "players": {"Лютик": {"nick": "Лютик", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {}, "checked": [], "ill": []}','2027-02-01 09:00:00.000000',NULL,'2027-02-01 20:00:00.000000','2027-02-01 20:01:00.000000','2027-02-01 09:00:00.000000',0,0,'2027-02-01 20:05:00.000000',0);
INSERT INTO "day" VALUES(2,1,'{"day": 1, "players": {"Лютик": {"nick": "Лютик", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 1}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": ["vest"], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": ["clan_kill"], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {"Маша": "Борис"}, "checked": [["Рысь", "Заяц"]], "ill": []}','2027-02-01 20:05:00.000000','2027-02-01 20:00:00.000000','2027-02-02 20:00:00.000000','2027-02-02 20:01:00.000000','2027-02-01 20:05:00.000000',0,0,NULL,0);
CREATE TABLE folder_cursor (
	folder VARCHAR NOT NULL, 
	validity INTEGER NOT NULL, 
	uid INTEGER NOT NULL, 
	PRIMARY KEY (folder)
);
INSERT INTO "folder_cursor" VALUES('INBOX',2695902017,107);
CREATE TABLE game (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	seed VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	secret VARCHAR NOT NULL, 
	swept BOOLEAN NOT NULL, 
	deal_barred BOOLEAN NOT NULL, 
	terms JSON, 
	deal JSON, 
	days_off JSON NOT NULL, 
	paused_at DATETIME, 
	ended_at DATETIME, 
	told JSON NOT NULL, 
	digest_at DATETIME, 
	channels_open BOOLEAN NOT NULL, 
	carried_from VARCHAR NOT NULL, 
	poll_opened_at DATETIME, 
	poll_closed_at DATETIME, 
	sending_failures INTEGER NOT NULL, 
	sending_resumes_at DATETIME, 
	sending_trouble VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "game" VALUES(1,'2027-02-01 09:00:00.000000','released-classic','released-classic','released-classic',1,0,'{"game.ruleset": "classic", "game.tag": "mafia", "game.roles": [], "rules": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "players": {"Лютик": {"nick": "Лютик", "address": "pb3147935@example.org", "persona": "", "role": "don red", "bonuses": []}, "Заяц": {"nick": "Заяц", "address": "pa3d0a5f6@example.org", "persona": "", "role": "killer red", "bonuses": []}, "Лев": {"nick": "Лев", "address": "p44bc3950@example.org", "persona": "", "role": "artist red", "bonuses": []}, "Рысь": {"nick": "Рысь", "address": "p39f2a00c@example.org", "persona": "", "role": "commissar", "bonuses": []}, "Маша": {"nick": "Маша", "address": "p72394351@example.org", "persona": "", "role": "doctor", "bonuses": []}, "Кот": {"nick": "Кот", "address": "p4a4bfeec@example.org", "persona": "", "role": "civilian", "bonuses": []}, "Борис": {"nick": "Борис", "address": "p9023dd62@example.org", "persona": "", "role": "civilian", "bonuses": []}, "Вера": {"nick": "Вера", "address": "pe4f5e6c4@example.org", "persona": "", "role": "civilian", "bonuses": []}}}','{"salt": "released-classic", "seed": "released-classic", "ruleset": "classic", "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "hands": [{"nick": "Лютик", "card": "don red", "pinned": true, "bonuses": []}, {"nick": "Заяц", "card": "killer red", "pinned": true, "bonuses": []}, {"nick": "Лев", "card": "artist red", "pinned": true, "bonuses": []}, {"nick": "Рысь", "card": "commissar", "pinned": true, "bonuses": []}, {"nick": "Маша", "card": "doctor", "pinned": true, "bonuses": []}, {"nick": "Кот", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "Борис", "card": "civilian", "pinned": true, "bonuses": []}, {"nick": "Вера", "card": "civilian", "pinned": true, "bonuses": []}]}','[]',NULL,NULL,'[]','2027-02-01 09:00:01.000000',0,'',NULL,NULL,1,'2027-02-02 09:00:07.000000','connect');
CREATE TABLE host_act (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	day_id INTEGER, 
	by_mail BOOLEAN NOT NULL, 
	command VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	nick VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id)
);
INSERT INTO "host_act" VALUES(1,'2027-02-01 09:00:01.000000',1,0,'grant','Кот vest','Кот','done');
INSERT INTO "host_act" VALUES(2,'2027-02-01 09:00:01.000000',1,0,'order','Борис: линч никого','Борис','done');
INSERT INTO "host_act" VALUES(3,'2027-02-01 09:00:01.000000',1,0,'warn','Лев','Лев','done');
INSERT INTO "host_act" VALUES(4,'2027-02-01 09:00:01.000000',1,0,'story','Ночь была тиха.','','done');
CREATE TABLE incident (
	id INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	penalties JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE incoming (
	id INTEGER NOT NULL, 
	is_read BOOLEAN NOT NULL, 
	folder VARCHAR NOT NULL, 
	validity INTEGER NOT NULL, 
	uid INTEGER NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	whole BOOLEAN NOT NULL, 
	raw BLOB NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "incoming" VALUES(1,1,'INBOX',2695902017,101,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706233313437393335406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E43623059375267744334304C6F3D3F3D0A4D6573736167652D49443A203C312E674070686F6E652E6578616D706C653E0A0A304B505173644334304C6E5267644743304C4C51766A6F67304A4C5174644741304C414B304C6651734344516C39437730592F526869445176744746304C375267744377494E4352304C37520A674E43343059454B304C725175394377304C3352677A6F67305948517464437A304C3751744E433930593867304A4C5174644741304C413D0A');
INSERT INTO "incoming" VALUES(2,1,'INBOX',2695902017,102,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703339663261303063406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4367305976526764474D3F3D0A4D6573736167652D49443A203C322E674070686F6E652E6578616D706C653E0A0A304A2F52674E432B304C4C5174644741304C725173446F67304A6651734E47503059594B304A7651754E433930596336494E4362304C585173673D3D0A');
INSERT INTO "incoming" VALUES(3,1,'INBOX',2695902017,103,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703732333934333531406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4363304C4452694E43773F3D0A4D6573736167652D49443A203C332E674070686F6E652E6578616D706C653E0A0A304C76517464474830594D67304A485176744741304C6A52676443770A');
INSERT INTO "incoming" VALUES(4,1,'INBOX',2695902017,104,'2027-02-01 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703461346266656563406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4361304C375267673D3D3F3D0A4D6573736167652D49443A203C342E674070686F6E652E6578616D706C653E0A0A304C4C5267644331304C7736494E4750494E4338304C6A52674E43393059765175513D3D0A');
INSERT INTO "incoming" VALUES(5,1,'INBOX',2695902017,105,'2027-02-02 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20706233313437393335406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E43623059375267744334304C6F3D3F3D0A4D6573736167652D49443A203C352E674070686F6E652E6578616D706C653E0A0A304B505173644334304C6E5267644743304C4C51766A6F67304A485176744741304C6A5267513D3D0A');
INSERT INTO "incoming" VALUES(6,1,'INBOX',2695902017,106,'2027-02-02 09:00:00.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703461346266656563406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4361304C375267673D3D3F3D0A4D6573736167652D49443A203C362E674070686F6E652E6578616D706C653E0A0A304A7651754E433930596336494E43623059375267744331304C6F3D0A');
INSERT INTO "incoming" VALUES(7,1,'INBOX',2695902017,107,'2027-02-02 09:00:01.000000',1,X'436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A46726F6D3A20703732333934333531406578616D706C652E6F72670A546F3A206D61666961406578616D706C652E6F72670A5375626A6563743A203D3F7574662D383F623F573231685A6D6C6858534174494E4363304C4452694E43773F3D0A4D6573736167652D49443A203C372E674070686F6E652E6578616D706C653E0A0A304C76517464474830594D67304A725176744743304C413D0A');
CREATE TABLE move (
	id INTEGER NOT NULL, 
	day_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	sender VARCHAR NOT NULL, 
	deed JSON, 
	by_host BOOLEAN NOT NULL, 
	letter_id INTEGER, 
	proven BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id)
);
INSERT INTO "move" VALUES(1,1,'2027-02-01 09:00:00.000000','Лютик','{"type": "Order", "verb": "kill", "target": "\u0412\u0435\u0440\u0430"}',0,1,0);
INSERT INTO "move" VALUES(2,1,'2027-02-01 09:00:00.000000','Лютик','{"type": "Order", "verb": "hunt", "target": "\u0411\u043e\u0440\u0438\u0441", "member": "\u0417\u0430\u044f\u0446"}',0,1,0);
INSERT INTO "move" VALUES(3,1,'2027-02-01 09:00:00.000000','Рысь','{"type": "Order", "verb": "check", "target": "\u0417\u0430\u044f\u0446"}',0,2,0);
INSERT INTO "move" VALUES(4,1,'2027-02-01 09:00:00.000000','Рысь','{"type": "Order", "verb": "lynch", "target": "\u041b\u0435\u0432"}',0,2,0);
INSERT INTO "move" VALUES(5,1,'2027-02-01 09:00:00.000000','Маша','{"type": "Order", "verb": "heal", "target": "\u0411\u043e\u0440\u0438\u0441"}',0,3,0);
INSERT INTO "move" VALUES(6,1,'2027-02-01 09:00:01.000000','','{"type": "Grant", "nick": "\u041a\u043e\u0442", "item": "vest"}',1,NULL,1);
INSERT INTO "move" VALUES(7,1,'2027-02-01 09:00:01.000000','Борис','{"type": "Order", "verb": "lynch"}',1,NULL,1);
INSERT INTO "move" VALUES(8,1,'2027-02-01 09:00:01.000000','','{"type": "Warn", "nick": "\u041b\u0435\u0432"}',1,NULL,1);
INSERT INTO "move" VALUES(9,2,'2027-02-02 09:00:00.000000','Лютик','{"type": "Order", "verb": "kill", "target": "\u0411\u043e\u0440\u0438\u0441"}',0,5,0);
INSERT INTO "move" VALUES(10,2,'2027-02-02 09:00:01.000000','Маша','{"type": "Order", "verb": "heal", "target": "\u041a\u043e\u0442"}',0,7,0);
CREATE TABLE night (
	id INTEGER NOT NULL, 
	day_id INTEGER NOT NULL, 
	resolved_at DATETIME NOT NULL, 
	engine INTEGER NOT NULL, 
	last_move_id INTEGER NOT NULL, 
	events JSON NOT NULL, 
	morning JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id)
);
INSERT INTO "night" VALUES(1,1,'2027-02-01 20:05:00.000000',1,8,'[{"type": "CopyJudged", "ruling": "C6", "audience": {"scope": "host", "name": ""}, "don": "Лютик", "order": {"verb": "hunt", "target": "Борис", "cancel": false, "member": "Заяц", "don_decides": false, "role": null, "executor": null}, "stood": true}, {"type": "TeamOrderChosen", "ruling": "C7", "audience": {"scope": "host", "name": ""}, "clan": "red", "sender": "Лютик", "order": {"verb": "kill", "target": "Вера", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}}, {"type": "Drawn", "ruling": "C10", "audience": {"scope": "host", "name": ""}, "lot": "killer", "candidates": ["Заяц"], "chosen": ["Заяц"]}, {"type": "Beaten", "ruling": "C11", "audience": {"scope": "all", "name": ""}, "nicks": []}, {"type": "Hit", "ruling": "C15", "audience": {"scope": "host", "name": ""}, "attacker": "Лютик", "target": "Вера", "cause": "clan_kill"}, {"type": "Hit", "ruling": "C15", "audience": {"scope": "host", "name": ""}, "attacker": "Заяц", "target": "Борис", "cause": "mafia_hunt"}, {"type": "Performed", "ruling": "C20", "audience": {"scope": "host", "name": ""}, "actor": "Маша", "verb": "heal", "target": "Борис"}, {"type": "Saved", "ruling": "C20", "audience": {"scope": "host", "name": ""}, "nick": "Борис", "by": "doctor"}, {"type": "Tallied", "ruling": "C23", "audience": {"scope": "all", "name": ""}, "rows": [{"target": "Лев", "voters": ["Рысь"], "dead_voters": []}], "passed": ["Борис"], "silent": ["Лютик", "Заяц", "Лев", "Маша", "Кот", "Вера"]}, {"type": "Judged", "ruling": "C23", "audience": {"scope": "all", "name": ""}, "result": "no_quorum", "nicks": [], "quorum": 2}, {"type": "Checked", "ruling": "C25", "audience": {"scope": "player", "name": "Рысь"}, "checker": "Рысь", "suspect": "Заяц", "answer": "mafia"}, {"type": "ChecksCounted", "ruling": "C25", "audience": {"scope": "all", "name": ""}, "count": 1}, {"type": "Died", "ruling": "C24", "audience": {"scope": "all", "name": ""}, "nick": "Вера", "causes": ["clan_kill"], "role": "civilian", "side": "town", "clan": null}]','{"day": 1, "players": {"Лютик": {"nick": "Лютик", "role": "don", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Заяц": {"nick": "Заяц", "role": "killer", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 0}, "Лев": {"nick": "Лев", "role": "artist", "side": "mafia", "clan": "red", "items": [], "causes": [], "warnings": 1}, "Рысь": {"nick": "Рысь", "role": "commissar", "side": "town", "clan": null, "items": ["shoot", "vest"], "causes": [], "warnings": 0}, "Маша": {"nick": "Маша", "role": "doctor", "side": "town", "clan": null, "items": ["poison"], "causes": [], "warnings": 0}, "Кот": {"nick": "Кот", "role": "civilian", "side": "town", "clan": null, "items": ["vest"], "causes": [], "warnings": 0}, "Борис": {"nick": "Борис", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": [], "warnings": 0}, "Вера": {"nick": "Вера", "role": "civilian", "side": "town", "clan": null, "items": [], "causes": ["clan_kill"], "warnings": 0}}, "dealt": [{"role": "don", "clan": "red"}, {"role": "killer", "clan": "red"}, {"role": "artist", "clan": "red"}, {"role": "commissar", "clan": null}, {"role": "doctor", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}, {"role": "civilian", "clan": null}], "orders": [], "winners": null, "options": {"deadline_minute_counts": true, "don_override": "fallback", "invitation_order": "arrival", "commissar_vest": true, "lynch_quorum_of": "leader", "lynch_tie": "nobody", "clans_share_win": false, "maniac_wins_with_town": false, "reveal_on_death": "role"}, "banned": {"Маша": "Борис"}, "checked": [["Рысь", "Заяц"]], "ill": []}');
CREATE TABLE outgoing (
	id INTEGER NOT NULL, 
	state VARCHAR(20) NOT NULL, 
	message_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	rank INTEGER NOT NULL, 
	person_id INTEGER, 
	address VARCHAR NOT NULL, 
	key_epoch INTEGER, 
	day_id INTEGER, 
	opens_day BOOLEAN NOT NULL, 
	answers JSON NOT NULL, 
	in_reply_to VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	attempts INTEGER NOT NULL, 
	retry_at DATETIME, 
	sent_at DATETIME, 
	error VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	html VARCHAR NOT NULL, 
	attachments JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(person_id) REFERENCES person (id), 
	UNIQUE (message_id)
);
INSERT INTO "outgoing" VALUES(1,'sent','<gmd.abf789a7371480d141bca2f43810ae95@example.org>','welcome',0,1,'host@example.org',0,NULL,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Добро пожаловать в игру','','','[]');
INSERT INTO "outgoing" VALUES(2,'sent','<gmd.fd248a3bf7ecdfffe5d9de8f9fb6b858@example.org>','role',0,2,'pb3147935@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(3,'sent','<gmd.3ffe215ef7861818d8a18047eecb7c1e@example.org>','role',0,3,'pa3d0a5f6@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(4,'sent','<gmd.a08afc8a636803aa4689ef0827366cb5@example.org>','role',0,4,'p44bc3950@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(5,'sent','<gmd.4228eeb38c37a8eab1360804679fc28e@example.org>','role',0,5,'p39f2a00c@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(6,'sent','<gmd.229b9af0e6f953129168107c8bbdc67e@example.org>','role',0,6,'p72394351@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(7,'sent','<gmd.cc70f45fc1d77904c5e3220d387828f5@example.org>','role',0,7,'p4a4bfeec@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(8,'sent','<gmd.b532cf9e669ea4220cbab08869b26a78@example.org>','role',0,8,'p9023dd62@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(9,'sent','<gmd.d8ac9df86ad5ee69056bd3bb7eb0960c@example.org>','role',0,9,'pe4f5e6c4@example.org',0,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Ваша карточка игрока','','','[]');
INSERT INTO "outgoing" VALUES(10,'sent','<gmd.a2e92cc2ef579930dba902c730a6b7e5@example.org>','report',0,2,'pb3147935@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 0 ==

Роли розданы, каждый получил свою личным письмом. Играем в классическую мафию. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 0 принимаются до 23:00:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 8 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис
▸ Вера

= Роли в игре =
▸ Дон, красный клан
▸ Киллер, красный клан
▸ Артист, красный клан
▸ Комиссар
▸ Доктор
▸ Мирный житель × 3

= Настройки правил =
▸ Последняя минута срока ещё идёт в зачёт.
▸ Дубль Дона действует, если соклановец промолчал или оставил выбор Дону.
▸ Приглашения в гости действуют в том порядке, в каком пришли.
▸ У Комиссара есть бронежилет.
▸ Кворум — четверть живых: столько голосов должен набрать лидер.
▸ При равенстве голосов не вешают никого.
▸ Победить может только один клан.
▸ Маньяк побеждает только в одиночку.
▸ Роли погибших раскрываются.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

117c5eeed8b97a1a12a5e1a25af42302ac0468c627f90f19ba71f8c62f6653e6

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(11,'sent','<gmd.d9854cf80b3888dfa50d64557d053409@example.org>','report',0,3,'pa3d0a5f6@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 0 ==

Роли розданы, каждый получил свою личным письмом. Играем в классическую мафию. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 0 принимаются до 23:00:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 8 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис
▸ Вера

= Роли в игре =
▸ Дон, красный клан
▸ Киллер, красный клан
▸ Артист, красный клан
▸ Комиссар
▸ Доктор
▸ Мирный житель × 3

= Настройки правил =
▸ Последняя минута срока ещё идёт в зачёт.
▸ Дубль Дона действует, если соклановец промолчал или оставил выбор Дону.
▸ Приглашения в гости действуют в том порядке, в каком пришли.
▸ У Комиссара есть бронежилет.
▸ Кворум — четверть живых: столько голосов должен набрать лидер.
▸ При равенстве голосов не вешают никого.
▸ Победить может только один клан.
▸ Маньяк побеждает только в одиночку.
▸ Роли погибших раскрываются.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

117c5eeed8b97a1a12a5e1a25af42302ac0468c627f90f19ba71f8c62f6653e6

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(12,'sent','<gmd.2ade6b016b764a1628e74417fdcb38a8@example.org>','report',0,4,'p44bc3950@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 0 ==

Роли розданы, каждый получил свою личным письмом. Играем в классическую мафию. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 0 принимаются до 23:00:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 8 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис
▸ Вера

= Роли в игре =
▸ Дон, красный клан
▸ Киллер, красный клан
▸ Артист, красный клан
▸ Комиссар
▸ Доктор
▸ Мирный житель × 3

= Настройки правил =
▸ Последняя минута срока ещё идёт в зачёт.
▸ Дубль Дона действует, если соклановец промолчал или оставил выбор Дону.
▸ Приглашения в гости действуют в том порядке, в каком пришли.
▸ У Комиссара есть бронежилет.
▸ Кворум — четверть живых: столько голосов должен набрать лидер.
▸ При равенстве голосов не вешают никого.
▸ Победить может только один клан.
▸ Маньяк побеждает только в одиночку.
▸ Роли погибших раскрываются.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

117c5eeed8b97a1a12a5e1a25af42302ac0468c627f90f19ba71f8c62f6653e6

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(13,'sent','<gmd.0b63e93a8e5c651452ad816423774f4d@example.org>','report',0,5,'p39f2a00c@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 0 ==

Роли розданы, каждый получил свою личным письмом. Играем в классическую мафию. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 0 принимаются до 23:00:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 8 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис
▸ Вера

= Роли в игре =
▸ Дон, красный клан
▸ Киллер, красный клан
▸ Артист, красный клан
▸ Комиссар
▸ Доктор
▸ Мирный житель × 3

= Настройки правил =
▸ Последняя минута срока ещё идёт в зачёт.
▸ Дубль Дона действует, если соклановец промолчал или оставил выбор Дону.
▸ Приглашения в гости действуют в том порядке, в каком пришли.
▸ У Комиссара есть бронежилет.
▸ Кворум — четверть живых: столько голосов должен набрать лидер.
▸ При равенстве голосов не вешают никого.
▸ Победить может только один клан.
▸ Маньяк побеждает только в одиночку.
▸ Роли погибших раскрываются.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

117c5eeed8b97a1a12a5e1a25af42302ac0468c627f90f19ba71f8c62f6653e6

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(14,'sent','<gmd.1dc64edec5eb055290627ddb2d10c793@example.org>','report',0,6,'p72394351@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 0 ==

Роли розданы, каждый получил свою личным письмом. Играем в классическую мафию. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 0 принимаются до 23:00:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 8 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис
▸ Вера

= Роли в игре =
▸ Дон, красный клан
▸ Киллер, красный клан
▸ Артист, красный клан
▸ Комиссар
▸ Доктор
▸ Мирный житель × 3

= Настройки правил =
▸ Последняя минута срока ещё идёт в зачёт.
▸ Дубль Дона действует, если соклановец промолчал или оставил выбор Дону.
▸ Приглашения в гости действуют в том порядке, в каком пришли.
▸ У Комиссара есть бронежилет.
▸ Кворум — четверть живых: столько голосов должен набрать лидер.
▸ При равенстве голосов не вешают никого.
▸ Победить может только один клан.
▸ Маньяк побеждает только в одиночку.
▸ Роли погибших раскрываются.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

117c5eeed8b97a1a12a5e1a25af42302ac0468c627f90f19ba71f8c62f6653e6

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(15,'sent','<gmd.10d919a502bd8e5170abebdc94051210@example.org>','report',0,7,'p4a4bfeec@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 0 ==

Роли розданы, каждый получил свою личным письмом. Играем в классическую мафию. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 0 принимаются до 23:00:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 8 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис
▸ Вера

= Роли в игре =
▸ Дон, красный клан
▸ Киллер, красный клан
▸ Артист, красный клан
▸ Комиссар
▸ Доктор
▸ Мирный житель × 3

= Настройки правил =
▸ Последняя минута срока ещё идёт в зачёт.
▸ Дубль Дона действует, если соклановец промолчал или оставил выбор Дону.
▸ Приглашения в гости действуют в том порядке, в каком пришли.
▸ У Комиссара есть бронежилет.
▸ Кворум — четверть живых: столько голосов должен набрать лидер.
▸ При равенстве голосов не вешают никого.
▸ Победить может только один клан.
▸ Маньяк побеждает только в одиночку.
▸ Роли погибших раскрываются.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

117c5eeed8b97a1a12a5e1a25af42302ac0468c627f90f19ba71f8c62f6653e6

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(16,'sent','<gmd.b5a15144e72e4c11e55aa100bf163ebd@example.org>','report',0,8,'p9023dd62@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 0 ==

Роли розданы, каждый получил свою личным письмом. Играем в классическую мафию. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 0 принимаются до 23:00:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 8 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис
▸ Вера

= Роли в игре =
▸ Дон, красный клан
▸ Киллер, красный клан
▸ Артист, красный клан
▸ Комиссар
▸ Доктор
▸ Мирный житель × 3

= Настройки правил =
▸ Последняя минута срока ещё идёт в зачёт.
▸ Дубль Дона действует, если соклановец промолчал или оставил выбор Дону.
▸ Приглашения в гости действуют в том порядке, в каком пришли.
▸ У Комиссара есть бронежилет.
▸ Кворум — четверть живых: столько голосов должен набрать лидер.
▸ При равенстве голосов не вешают никого.
▸ Победить может только один клан.
▸ Маньяк побеждает только в одиночку.
▸ Роли погибших раскрываются.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

117c5eeed8b97a1a12a5e1a25af42302ac0468c627f90f19ba71f8c62f6653e6

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(17,'sent','<gmd.f4ac3f753bec22c89bc6997dc75abb5c@example.org>','report',0,9,'pe4f5e6c4@example.org',NULL,1,1,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: игра начинается','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 0 ==

Роли розданы, каждый получил свою личным письмом. Играем в классическую мафию. Сегодня полноценный день, с голосованием и ночными ходами.

Ходы дня 0 принимаются до 23:00:59 включительно: понедельник, 1 февраля (Москва, UTC+3).

= В игре 8 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис
▸ Вера

= Роли в игре =
▸ Дон, красный клан
▸ Киллер, красный клан
▸ Артист, красный клан
▸ Комиссар
▸ Доктор
▸ Мирный житель × 3

= Настройки правил =
▸ Последняя минута срока ещё идёт в зачёт.
▸ Дубль Дона действует, если соклановец промолчал или оставил выбор Дону.
▸ Приглашения в гости действуют в том порядке, в каком пришли.
▸ У Комиссара есть бронежилет.
▸ Кворум — четверть живых: столько голосов должен набрать лидер.
▸ При равенстве голосов не вешают никого.
▸ Победить может только один клан.
▸ Маньяк побеждает только в одиночку.
▸ Роли погибших раскрываются.

= Честность раздачи =

Часть ролей ведущий назначил сам; какие именно, откроется в конце. Раздача, правила и будущие жребии закреплены цифровым отпечатком, он ниже. Сохраните его: после игры вы сможете всё проверить.

117c5eeed8b97a1a12a5e1a25af42302ac0468c627f90f19ba71f8c62f6653e6

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(18,'sent','<gmd.aef346c5f0000886f9389bd5791ab031@example.org>','forum',0,1,'host@example.org',NULL,1,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] День 0: текст для форума','','','[]');
INSERT INTO "outgoing" VALUES(19,'sent','<gmd.044256d9d15820b42e0644ef2e308a4e@example.org>','summary',0,1,'host@example.org',0,1,0,'[]','','2027-02-01 09:00:00.000000',NULL,1,NULL,'2027-02-01 09:00:00.000000','','[mafia] Секретно: раздача','','','[]');
INSERT INTO "outgoing" VALUES(20,'sent','<gmd.76855f8ef46b1ffd105aa5cced445c4a@example.org>','receipt',1,2,'pb3147935@example.org',0,1,0,'[1]','<1.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(21,'sent','<gmd.a6c1abf0b7349b6bc3791fac61785da7@example.org>','receipt',1,5,'p39f2a00c@example.org',0,1,0,'[2]','<2.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(22,'sent','<gmd.0215687feb1fe5803c3a02df492e810b@example.org>','receipt',1,6,'p72394351@example.org',0,1,0,'[3]','<3.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(23,'sent','<gmd.2d2dbb80a3da31d94377dcf74bb3f859@example.org>','receipt',1,7,'p4a4bfeec@example.org',0,1,0,'[4]','<4.g@phone.example>','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(24,'sent','<gmd.2d0f1ffb55b331dcf8b2cd2c8fde3999@example.org>','notice',2,3,'pa3d0a5f6@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(25,'sent','<gmd.d5259cac3540bfae8ee5a54cc6ee94fe@example.org>','notice',2,4,'p44bc3950@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(26,'sent','<gmd.f6b625b11146b6fe821b89b187baff98@example.org>','digest',2,2,'pb3147935@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(27,'sent','<gmd.586fbac4a36277e2e3f667cca3172c75@example.org>','digest',2,3,'pa3d0a5f6@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(28,'sent','<gmd.430efa07f3e98fced614ed0f05bbb801@example.org>','digest',2,4,'p44bc3950@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(29,'sent','<gmd.5a3c889d4eda619f0194210d5e0b2b85@example.org>','digest',2,5,'p39f2a00c@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(30,'sent','<gmd.d418ad552e3f341a01b20f8ce5f94b45@example.org>','digest',2,6,'p72394351@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(31,'sent','<gmd.f0476e109661a8fbeb9161425fa0d0f8@example.org>','digest',2,7,'p4a4bfeec@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(32,'sent','<gmd.1aaac7489eae4eaf85d7902884c984e9@example.org>','digest',2,8,'p9023dd62@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(33,'sent','<gmd.7b2a55bc15678497bdad915fa9cc9c0d@example.org>','digest',2,9,'pe4f5e6c4@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(34,'sent','<gmd.0608cfb24713a305c7a8053ced151983@example.org>','digest',2,1,'host@example.org',NULL,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] За общим столом','','','[]');
INSERT INTO "outgoing" VALUES(35,'sent','<gmd.a018267266145b147b8e715f61402485@example.org>','notice',0,7,'p4a4bfeec@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(36,'sent','<gmd.c79ba13171a7be6b2c8570d24a45a911@example.org>','notice',0,8,'p9023dd62@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(37,'sent','<gmd.0d9e67a3d2d5d43397502e9d561de5ca@example.org>','notice',0,4,'p44bc3950@example.org',0,1,0,'[]','','2027-02-01 09:00:01.000000',NULL,1,NULL,'2027-02-01 09:00:01.000000','','[mafia] Личное письмо','','','[]');
INSERT INTO "outgoing" VALUES(38,'sent','<gmd.902a8e4a44920655787eb8ad4261bd5a@example.org>','summary',0,1,'host@example.org',0,1,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Секретно: сводка ночи 0','','','[]');
INSERT INTO "outgoing" VALUES(39,'sent','<gmd.6986a1274ae66a85868d666286c9bd91@example.org>','morning',0,2,'pb3147935@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(40,'sent','<gmd.ee7a9d4b9a307d8fad246aca01868290@example.org>','morning',0,3,'pa3d0a5f6@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(41,'sent','<gmd.0e07426febcf8019423da65297be478c@example.org>','morning',0,4,'p44bc3950@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(42,'sent','<gmd.26a10cf3b31bc201ed41b239e0b33895@example.org>','morning',0,5,'p39f2a00c@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(43,'sent','<gmd.8cc04166600448984e9f537080c760ba@example.org>','morning',0,6,'p72394351@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(44,'sent','<gmd.8d47060cac3dc9616499cfde340af90d@example.org>','morning',0,7,'p4a4bfeec@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(45,'sent','<gmd.b6e009e171d08f9743f829fe1e531c6c@example.org>','morning',0,8,'p9023dd62@example.org',0,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(46,'sent','<gmd.3bdd1d415f80f0d84520d85693904faa@example.org>','morning',0,9,'pe4f5e6c4@example.org',0,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] Ночь 0 позади','','','[]');
INSERT INTO "outgoing" VALUES(47,'sent','<gmd.9c396b168c6a3d2809d73fb7c5fa508d@example.org>','report',0,2,'pb3147935@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

│ Ночь была тиха.

= Итоги ночи 0 =
▸ Вера (Мирный житель) выбывает из игры. Причина — клановое убийство.
▸ Этой ночью никого не избили.
▸ Удачных проверок за ночь — 1.

= Суд Линча =
▸ Лев — 1 голос (Рысь).
▸ Воздержались: Борис.
▸ Не голосовали: Лютик, Заяц, Лев, Маша, Кот, Вера.
▸ Приговора нет: не набран кворум, 2 голоса.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(48,'sent','<gmd.20c805f995845fb87ed515e8a3699c2d@example.org>','report',0,3,'pa3d0a5f6@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

│ Ночь была тиха.

= Итоги ночи 0 =
▸ Вера (Мирный житель) выбывает из игры. Причина — клановое убийство.
▸ Этой ночью никого не избили.
▸ Удачных проверок за ночь — 1.

= Суд Линча =
▸ Лев — 1 голос (Рысь).
▸ Воздержались: Борис.
▸ Не голосовали: Лютик, Заяц, Лев, Маша, Кот, Вера.
▸ Приговора нет: не набран кворум, 2 голоса.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(49,'sent','<gmd.4c27dc796748902360ca451013cc5459@example.org>','report',0,4,'p44bc3950@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

│ Ночь была тиха.

= Итоги ночи 0 =
▸ Вера (Мирный житель) выбывает из игры. Причина — клановое убийство.
▸ Этой ночью никого не избили.
▸ Удачных проверок за ночь — 1.

= Суд Линча =
▸ Лев — 1 голос (Рысь).
▸ Воздержались: Борис.
▸ Не голосовали: Лютик, Заяц, Лев, Маша, Кот, Вера.
▸ Приговора нет: не набран кворум, 2 голоса.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(50,'sent','<gmd.521068c804a49df4449c74a72c6a1e8f@example.org>','report',0,5,'p39f2a00c@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

│ Ночь была тиха.

= Итоги ночи 0 =
▸ Вера (Мирный житель) выбывает из игры. Причина — клановое убийство.
▸ Этой ночью никого не избили.
▸ Удачных проверок за ночь — 1.

= Суд Линча =
▸ Лев — 1 голос (Рысь).
▸ Воздержались: Борис.
▸ Не голосовали: Лютик, Заяц, Лев, Маша, Кот, Вера.
▸ Приговора нет: не набран кворум, 2 голоса.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(51,'sent','<gmd.9095c0b2b9b794d42913acc96258f33e@example.org>','report',0,6,'p72394351@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

│ Ночь была тиха.

= Итоги ночи 0 =
▸ Вера (Мирный житель) выбывает из игры. Причина — клановое убийство.
▸ Этой ночью никого не избили.
▸ Удачных проверок за ночь — 1.

= Суд Линча =
▸ Лев — 1 голос (Рысь).
▸ Воздержались: Борис.
▸ Не голосовали: Лютик, Заяц, Лев, Маша, Кот, Вера.
▸ Приговора нет: не набран кворум, 2 голоса.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(52,'sent','<gmd.b0089a0018ec948775888340fc180f20@example.org>','report',0,7,'p4a4bfeec@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

│ Ночь была тиха.

= Итоги ночи 0 =
▸ Вера (Мирный житель) выбывает из игры. Причина — клановое убийство.
▸ Этой ночью никого не избили.
▸ Удачных проверок за ночь — 1.

= Суд Линча =
▸ Лев — 1 голос (Рысь).
▸ Воздержались: Борис.
▸ Не голосовали: Лютик, Заяц, Лев, Маша, Кот, Вера.
▸ Приговора нет: не набран кворум, 2 голоса.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(53,'sent','<gmd.d52224f202005cf8f0548ac3b158c948@example.org>','report',0,8,'p9023dd62@example.org',NULL,2,1,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

│ Ночь была тиха.

= Итоги ночи 0 =
▸ Вера (Мирный житель) выбывает из игры. Причина — клановое убийство.
▸ Этой ночью никого не избили.
▸ Удачных проверок за ночь — 1.

= Суд Линча =
▸ Лев — 1 голос (Рысь).
▸ Воздержались: Борис.
▸ Не голосовали: Лютик, Заяц, Лев, Маша, Кот, Вера.
▸ Приговора нет: не набран кворум, 2 голоса.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(54,'sent','<gmd.8438cadb03a4b3a355c281459940abab@example.org>','report',0,9,'pe4f5e6c4@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: общий отчёт','◆ gmd · Братва и кольцо

== «Братва и кольцо». День 1 ==

│ Ночь была тиха.

= Итоги ночи 0 =
▸ Вера (Мирный житель) выбывает из игры. Причина — клановое убийство.
▸ Этой ночью никого не избили.
▸ Удачных проверок за ночь — 1.

= Суд Линча =
▸ Лев — 1 голос (Рысь).
▸ Воздержались: Борис.
▸ Не голосовали: Лютик, Заяц, Лев, Маша, Кот, Вера.
▸ Приговора нет: не набран кворум, 2 голоса.

= В игре 7 человек =
▸ Лютик
▸ Заяц
▸ Лев
▸ Рысь
▸ Маша
▸ Кот
▸ Борис

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

◇ gmd
','','[]');
INSERT INTO "outgoing" VALUES(55,'sent','<gmd.f29555e05aa4e7a243e47503f3040264@example.org>','forum',0,1,'host@example.org',NULL,2,0,'[]','','2027-02-01 20:05:00.000000',NULL,1,NULL,'2027-02-01 20:05:00.000000','','[mafia] День 1: текст для форума','','','[]');
INSERT INTO "outgoing" VALUES(56,'sent','<gmd.55fd73c9d509ec3c9ed94a87965c4736@example.org>','receipt',1,2,'pb3147935@example.org',0,2,0,'[5]','<5.g@phone.example>','2027-02-02 09:00:01.000000',NULL,1,NULL,'2027-02-02 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(57,'sent','<gmd.61cfd0e9fb8d1eb2fa0f6cb9a6205ddf@example.org>','receipt',1,7,'p4a4bfeec@example.org',0,2,0,'[6]','<6.g@phone.example>','2027-02-02 09:00:01.000000',NULL,1,NULL,'2027-02-02 09:00:01.000000','','[mafia] Квитанция','','','[]');
INSERT INTO "outgoing" VALUES(58,'waiting','<gmd.3a77894672d4e5ae31b1551997f5d0f1@example.org>','receipt',1,6,'p72394351@example.org',0,2,0,'[7]','<7.g@phone.example>','2027-02-02 09:00:02.000000',NULL,1,NULL,NULL,'SMTP server 127.0.0.1:40319: Connection unexpectedly closed','[mafia] Квитанция','◆ gmd · Братва и кольцо

Личное письмо. Не пересылайте его и не показывайте другим игрокам: в нём могут быть сведения, которые должны знать только вы.

= Ваше письмо получено 2 февраля в 12:00:01 =
▸ Засчитано — «Лечение: Кот».

= Ваши ходы на день 1 =
▸ Лечение: Кот

Не хватает — «линч».

Необязательные ходы — «охота».

Ходы дня 1 принимаются до 23:00:59 включительно: вторник, 2 февраля (Москва, UTC+3).

Если это писали не вы, ответьте «не я».

◇ gmd
','<!DOCTYPE html>
<html lang="ru"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>[mafia] Квитанция</title></head><body><div style="max-width:600px;margin:0 auto;padding:4px 8px;font:16px/1.45 sans-serif;overflow-wrap:anywhere">
<div style="margin:12px 0;font-size:13px;color:#6b6b6b">◆ gmd · Братва и кольцо</div>
<div style="margin:12px 0;font-size:13px;color:#6b6b6b">Личное письмо. Не пересылайте его и не показывайте другим игрокам: в нём могут быть сведения, которые должны знать только вы.</div>
<div style="font-size:17px;font-weight:bold;margin:20px 0 6px;color:#8a1c1c">Ваше письмо получено 2 февраля в 12:00:01</div>
<div style="margin:4px 0;padding-left:16px;text-indent:-16px">▸ Засчитано — <b>«Лечение: Кот»</b>.</div>
<div style="font-size:17px;font-weight:bold;margin:20px 0 6px;color:#8a1c1c">Ваши ходы на день 1</div>
<div style="margin:4px 0;padding-left:16px;text-indent:-16px">▸ Лечение: Кот</div>
<div style="margin:10px 0">Не хватает — <b>«линч»</b>.</div>
<div style="margin:10px 0">Необязательные ходы — «охота».</div>
<div style="margin:10px 0">Ходы дня 1 принимаются до <b>23:00:59</b> включительно: вторник, 2 февраля (Москва, UTC+3).</div>
<div style="margin:12px 0;font-size:13px;color:#6b6b6b">Если это писали не вы, ответьте «не я».</div>
<div style="margin:12px 0;font-size:13px;color:#6b6b6b">◇ gmd</div>
</div></body></html>
','[]');
CREATE TABLE person (
	id INTEGER NOT NULL, 
	standing VARCHAR(20) NOT NULL, 
	address VARCHAR NOT NULL, 
	more_addresses JSON NOT NULL, 
	nick VARCHAR NOT NULL, 
	former_nick VARCHAR NOT NULL, 
	persona VARCHAR NOT NULL, 
	forms JSON NOT NULL, 
	listed BOOLEAN NOT NULL, 
	key_epoch INTEGER NOT NULL, 
	needs_key BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "person" VALUES(1,'host','host@example.org','[]','','','','{}',0,0,0);
INSERT INTO "person" VALUES(2,'seated','pb3147935@example.org','[]','Лютик','','','{"Лютик": ["лютика", "лютику", "лютиком", "лютике"]}',1,0,0);
INSERT INTO "person" VALUES(3,'seated','pa3d0a5f6@example.org','[]','Заяц','','','{"Заяц": ["зайца", "зайцу", "зайцем", "зайце"]}',1,0,0);
INSERT INTO "person" VALUES(4,'seated','p44bc3950@example.org','[]','Лев','','','{"Лев": ["льва", "льву", "львом", "льве", "лева", "леву", "левом", "леве"]}',1,0,0);
INSERT INTO "person" VALUES(5,'seated','p39f2a00c@example.org','[]','Рысь','','','{"Рысь": ["рыси", "рысью"]}',1,0,0);
INSERT INTO "person" VALUES(6,'seated','p72394351@example.org','[]','Маша','','','{"Маша": ["маши", "маше", "машу", "машей"]}',1,0,0);
INSERT INTO "person" VALUES(7,'seated','p4a4bfeec@example.org','[]','Кот','','','{"Кот": ["кота", "коту", "котом", "коте"]}',1,0,0);
INSERT INTO "person" VALUES(8,'seated','p9023dd62@example.org','[]','Борис','','','{"Борис": ["бориса", "борису", "борисом", "борисе"]}',1,0,0);
INSERT INTO "person" VALUES(9,'seated','pe4f5e6c4@example.org','[]','Вера','','','{"Вера": ["веры", "вере", "веру", "верой"]}',1,0,0);
CREATE TABLE post (
	id INTEGER NOT NULL, 
	topic VARCHAR(20) NOT NULL, 
	day_id INTEGER, 
	letter_id INTEGER, 
	at DATETIME NOT NULL, 
	nick VARCHAR NOT NULL, 
	clan VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	waiting BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id)
);
INSERT INTO "post" VALUES(1,'clan',1,1,'2027-02-01 09:00:00.000000','Лютик','red','сегодня Вера',0);
INSERT INTO "post" VALUES(2,'table',1,4,'2027-02-01 09:00:00.000000','Кот','','я мирный',0);
INSERT INTO "post" VALUES(3,'story',1,NULL,'2027-02-01 09:00:01.000000','','','Ночь была тиха.',0);
CREATE TABLE question (
	id INTEGER NOT NULL, 
	about VARCHAR(20) NOT NULL, 
	person_id INTEGER NOT NULL, 
	day_id INTEGER, 
	letter_id INTEGER, 
	at DATETIME NOT NULL, 
	line VARCHAR NOT NULL, 
	verb VARCHAR NOT NULL, 
	orders JSON NOT NULL, 
	code VARCHAR NOT NULL, 
	open BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
INSERT INTO "question" VALUES(1,'doubt',7,2,6,'2027-02-02 09:00:00.000000','Линч: Лютек','lynch','[{"verb": "lynch", "target": "Лютик", "cancel": false, "member": null, "don_decides": false, "role": null, "executor": null}]','',1);
CREATE TABLE verdict (
	letter_id INTEGER NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	fate VARCHAR(20) NOT NULL, 
	person_id INTEGER, 
	day_id INTEGER, 
	proven BOOLEAN NOT NULL, 
	excerpt VARCHAR NOT NULL, 
	PRIMARY KEY (letter_id), 
	FOREIGN KEY(day_id) REFERENCES day (id), 
	FOREIGN KEY(letter_id) REFERENCES incoming (id), 
	FOREIGN KEY(person_id) REFERENCES person (id)
);
INSERT INTO "verdict" VALUES(1,'d004ff01c27a92d2ce69913d5a234b93f6cb80c161e21c2e1dfbb78ac3e250cd','counted',2,1,0,'Убийство: Вера
за Заяц охота Борис
клану: сегодня Вера');
INSERT INTO "verdict" VALUES(2,'e37716ce6cb56f9b9aee3f0b3d2aa171d39c38cf6eea8fd56f15c0aacfa7f154','counted',5,1,0,'Проверка: Заяц
Линч: Лев');
INSERT INTO "verdict" VALUES(3,'64fff306ea7d07019168a1beb594f405a85e782db156cb0e5d64944ed9363f97','counted',6,1,0,'лечу Бориса');
INSERT INTO "verdict" VALUES(4,'bb3ea1518565c15e68b0a9e75ac9de612d92577bc9543f035e82c4d154167bee','answered',7,1,0,'всем: я мирный');
INSERT INTO "verdict" VALUES(5,'75e184a87e9f0da34289e0142020f3a1ae51097edf7de41bad31bec7c9ab94f4','counted',2,2,0,'Убийство: Борис');
INSERT INTO "verdict" VALUES(6,'035a6926e45f39bc3728d336e4ac7bacc2fa77b571e9535cf48dc61dc255b0c3','counted',7,2,0,'Линч: Лютек');
INSERT INTO "verdict" VALUES(7,'9d01c561eba34288369a7444e19b8eea60325aeca79e1cdf1c789143a3982ba3','counted',6,2,0,'лечу Кота');
CREATE INDEX ix_incoming_is_read ON incoming (is_read);
CREATE INDEX ix_move_day_id ON move (day_id);
CREATE INDEX ix_night_day_id ON night (day_id);
CREATE INDEX ix_outgoing_created_at ON outgoing (created_at);
CREATE INDEX ix_outgoing_day_id ON outgoing (day_id);
CREATE INDEX ix_outgoing_person_id ON outgoing (person_id);
CREATE INDEX ix_outgoing_sent_at ON outgoing (sent_at);
CREATE INDEX ix_outgoing_state ON outgoing (state);
CREATE INDEX ix_post_waiting ON post (waiting);
CREATE INDEX ix_question_day_id ON question (day_id);
CREATE INDEX ix_verdict_day_id ON verdict (day_id);
CREATE INDEX ix_verdict_fingerprint ON verdict (fingerprint);
CREATE TRIGGER move_no_update BEFORE UPDATE ON move BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER move_no_delete BEFORE DELETE ON move BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER night_no_update BEFORE UPDATE ON night BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER night_no_delete BEFORE DELETE ON night BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER host_act_no_update BEFORE UPDATE ON host_act BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER host_act_no_delete BEFORE DELETE ON host_act BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
COMMIT;
