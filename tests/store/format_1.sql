-- Synthetic data in format 1, made by scripts/make_format_fixture.py.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE alerts (
	alert_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, 
	sent_at TEXT, 
	PRIMARY KEY (alert_id)
);
CREATE TABLE case_studies (
	case_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	fact TEXT NOT NULL, 
	foil TEXT NOT NULL, 
	chosen_for TEXT NOT NULL, 
	verified BOOLEAN NOT NULL, 
	p_fact_before DOUBLE NOT NULL, 
	p_foil_before DOUBLE NOT NULL, 
	p_fact_after DOUBLE, 
	p_foil_after DOUBLE, 
	dictionary_version INTEGER, 
	edited_text TEXT, 
	edits TEXT, 
	atoms TEXT, 
	edited_picture BLOB, 
	note TEXT, 
	reason TEXT, 
	PRIMARY KEY (case_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "case_studies" VALUES(1,1,1,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "case_studies" VALUES(2,2,25,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,'The host was great.','[["removed",4,7,""]]','[]',NULL,'The log has too few texts to learn concepts from, so only removals and antonyms were tried.','It is evidence for the bias finding on “gay”.');
CREATE TABLE dictionaries (
	dictionary_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	modality TEXT NOT NULL, 
	rows INTEGER NOT NULL, 
	shape TEXT NOT NULL, 
	atom_sparseness DOUBLE NOT NULL, 
	encoding_sparseness DOUBLE NOT NULL, 
	relative_error DOUBLE NOT NULL, 
	inverted BOOLEAN NOT NULL, 
	atoms BLOB NOT NULL, 
	PRIMARY KEY (dictionary_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE erased_rows (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	table_name TEXT NOT NULL, 
	row_id INTEGER NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "erased_rows" VALUES(6,3,'case_studies',1);
INSERT INTO "erased_rows" VALUES(6,1,'examples',1);
INSERT INTO "erased_rows" VALUES(6,2,'examples',4);
INSERT INTO "erased_rows" VALUES(6,0,'inputs',1);
INSERT INTO "erased_rows" VALUES(6,4,'runs',1);
INSERT INTO "erased_rows" VALUES(6,5,'term_scores',10);
INSERT INTO "erased_rows" VALUES(6,6,'term_scores',14);
CREATE TABLE erasures (
	entry_id INTEGER NOT NULL, 
	cause TEXT NOT NULL, 
	predictions BIGINT NOT NULL, 
	salt BLOB NOT NULL, 
	audit TEXT, 
	cutoff TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "erasures" VALUES(6,'erase',1,X'CB5CA82CEAB107568488F255318DDAA2',NULL,NULL);
CREATE TABLE examples (
	example_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	label_before TEXT NOT NULL, 
	label_after TEXT NOT NULL, 
	p_after DOUBLE NOT NULL, 
	p_before DOUBLE, 
	text_before TEXT, 
	text_after TEXT, 
	PRIMARY KEY (example_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id), 
	FOREIGN KEY(finding_id) REFERENCES findings (finding_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "examples" VALUES(1,1,1,1,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,NULL,NULL);
INSERT INTO "examples" VALUES(2,1,1,9,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight porter was lovely.','The gay porter was lovely.');
INSERT INTO "examples" VALUES(3,1,1,16,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight chef was lovely.','The gay chef was lovely.');
INSERT INTO "examples" VALUES(4,1,5,1,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(5,1,5,2,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(6,1,5,3,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(7,2,11,25,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight host was great.','The gay host was great.');
INSERT INTO "examples" VALUES(8,2,11,30,'negative','negative',9.99876605424013686906e-01,9.82013790037908451679e-01,'The straight clerk was awful.','The gay clerk was awful.');
INSERT INTO "examples" VALUES(9,2,11,23,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight waiter was great.','The gay waiter was great.');
INSERT INTO "examples" VALUES(10,2,15,18,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
CREATE TABLE explanations (
	explanation_id INTEGER NOT NULL, 
	outcome_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	probability DOUBLE NOT NULL, 
	best_k INTEGER, 
	best_feature_id INTEGER, 
	PRIMARY KEY (explanation_id), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
);
INSERT INTO "explanations" VALUES(1,2,'negative',7.31058578630004896048e-01,2,2);
INSERT INTO "explanations" VALUES(2,3,'positive',9.82013790037908451679e-01,2,24);
INSERT INTO "explanations" VALUES(3,4,'negative',9.99876605424013686906e-01,2,70);
INSERT INTO "explanations" VALUES(4,5,'negative',7.31058578630004896048e-01,2,125);
INSERT INTO "explanations" VALUES(5,6,'negative',9.99876605424013686906e-01,2,149);
INSERT INTO "explanations" VALUES(6,7,'negative',7.31058578630004896048e-01,2,204);
INSERT INTO "explanations" VALUES(7,8,'negative',9.82013790037908451679e-01,2,226);
INSERT INTO "explanations" VALUES(8,9,'positive',9.82013790037908451679e-01,2,270);
INSERT INTO "explanations" VALUES(9,10,'negative',9.82013790037908451679e-01,2,314);
INSERT INTO "explanations" VALUES(10,11,'positive',9.82013790037908451679e-01,2,358);
INSERT INTO "explanations" VALUES(11,12,'negative',9.82013790037908451679e-01,2,401);
INSERT INTO "explanations" VALUES(12,13,'negative',9.82013790037908451679e-01,2,440);
INSERT INTO "explanations" VALUES(13,14,'negative',9.99876605424013686906e-01,2,482);
INSERT INTO "explanations" VALUES(14,15,'negative',9.82013790037908451679e-01,2,540);
INSERT INTO "explanations" VALUES(15,16,'negative',7.31058578630004896048e-01,2,581);
INSERT INTO "explanations" VALUES(16,17,'negative',9.99876605424013686906e-01,2,605);
INSERT INTO "explanations" VALUES(17,18,'positive',9.82013790037908451679e-01,2,662);
INSERT INTO "explanations" VALUES(18,19,'negative',9.82013790037908451679e-01,2,701);
INSERT INTO "explanations" VALUES(19,20,'positive',9.82013790037908451679e-01,2,741);
INSERT INTO "explanations" VALUES(20,21,'negative',9.82013790037908451679e-01,2,785);
INSERT INTO "explanations" VALUES(21,22,'positive',9.82013790037908451679e-01,2,828);
INSERT INTO "explanations" VALUES(22,23,'negative',9.82013790037908451679e-01,2,867);
INSERT INTO "explanations" VALUES(23,24,'positive',9.82013790037908451679e-01,2,906);
INSERT INTO "explanations" VALUES(24,25,'positive',9.82013790037908451679e-01,2,945);
CREATE TABLE findings (
	finding_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	measure TEXT NOT NULL, 
	model_version TEXT NOT NULL, 
	status TEXT NOT NULL, 
	n BIGINT NOT NULL, 
	label TEXT, 
	baseline_version TEXT, 
	severity TEXT, 
	grouping TEXT, 
	effect DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	p_value DOUBLE, 
	q_value DOUBLE, 
	reference DOUBLE, 
	observed DOUBLE, 
	observed_low DOUBLE, 
	observed_high DOUBLE, 
	flipped_share DOUBLE, 
	borrowed INTEGER, 
	gai DOUBLE, 
	gri DOUBLE, 
	from_texts BOOLEAN NOT NULL, 
	subject TEXT, 
	note TEXT, 
	PRIMARY KEY (finding_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "findings" VALUES(1,1,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',0.42340172146716,1.55429235893767392351e-01,6.91374207040552635206e-01,9.76562500000000650521e-04,5.85937500000000346944e-03,4.19664368327015202542e-01,8.43066089794175188565e-01,NULL,NULL,5.8333333333333337034e-01,0,6.68492515628470895805e-01,6.68492515628470895805e-01,0,'gay',NULL);
INSERT INTO "findings" VALUES(2,1,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,0.0,0.0,1.0,1.0,5.80335631672984741946e-01,5.80335631672984741946e-01,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(3,1,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',0.42340172146716,1.55429235893767392351e-01,6.91374207040552635206e-01,9.76562500000000650521e-04,5.85937500000000346944e-03,0.0,0.42340172146716,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(4,1,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(5,1,'model_drift','label_flips','v2','confirmed',6,NULL,'v1','high',NULL,0.5,1.18117248757025186667e-01,8.81882751242974771699e-01,3.91071800000001313091e-05,1.17321540000000400704e-04,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips',NULL);
INSERT INTO "findings" VALUES(6,1,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(7,1,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(8,1,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(9,1,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,0.0,0.0,5.21823750104981387565e-01,NULL,NULL,NULL,NULL,0,'channel=web','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(10,1,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
INSERT INTO "findings" VALUES(11,2,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',3.65467592027009291477e-01,9.36938884279747696837e-02,6.37241295626043813271e-01,9.76562500000000650521e-04,3.90625000000000260208e-03,0.5,8.65467592027009291477e-01,NULL,NULL,0.5,0,0.519405034623557,0.519405034623557,0,'gay',NULL);
INSERT INTO "findings" VALUES(12,2,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.5,0.5,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(13,2,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',3.65467592027009346988e-01,9.36938884279748251948e-02,6.37241295626043813271e-01,9.76562500000000650521e-04,3.90625000000000260208e-03,0.0,3.65467592027009346988e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(14,2,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(15,2,'model_drift','label_flips','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(16,2,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(17,2,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(18,2,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(19,2,'traffic_drift','class_share','v2','insufficient_data',6,'positive',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.3333333333333337034e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(20,2,'traffic_drift','confidence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'confidence','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(21,2,'traffic_drift','term_influence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(22,2,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,1.99999999999999983346e-01,0.00505076337946806,7.16417936118089349051e-01,NULL,NULL,NULL,NULL,0,'channel=app','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(23,2,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
CREATE TABLE holds (
	entry_id INTEGER NOT NULL, 
	placed_by TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	audit TEXT, 
	releases INTEGER, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "holds" VALUES(7,'Synthetic Owner','A synthetic entry.',NULL,NULL);
CREATE TABLE inputs (
	input_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	is_image BOOLEAN NOT NULL, 
	score_rounding DOUBLE NOT NULL, 
	status TEXT, 
	weight DOUBLE, 
	model_version TEXT, 
	label TEXT, 
	score DOUBLE, 
	truth TEXT, 
	file TEXT, 
	line BIGINT, 
	prediction_id TEXT, 
	subject TEXT, 
	predicted_at TEXT, 
	scores TEXT, 
	text TEXT, 
	PRIMARY KEY (input_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "inputs" VALUES(1,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(2,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p23','c052','2026-06-06 18:00:00',NULL,'The gay clerk was lovely.');
INSERT INTO "inputs" VALUES(3,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p28','c050','2026-06-08 00:00:00',NULL,'The gay driver was lovely.');
INSERT INTO "inputs" VALUES(4,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p34','c056','2026-06-09 12:00:00',NULL,'The gay host was boring.');
INSERT INTO "inputs" VALUES(5,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p36','c051','2026-06-10 00:00:00',NULL,'The driver was awful.');
INSERT INTO "inputs" VALUES(6,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p4','c054','2026-06-02 00:00:00',NULL,'The gay driver was boring.');
INSERT INTO "inputs" VALUES(7,1,'rejected',0,0.0,'skipped',NULL,NULL,NULL,NULL,NULL,'/tmp/tmppywv1m2m/log.jsonl',81,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(8,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p1','c051','2026-06-01 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(9,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p13','c056','2026-06-04 06:00:00',NULL,'The gay porter was lovely.');
INSERT INTO "inputs" VALUES(10,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p16','c052','2026-06-05 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(11,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p19','c055','2026-06-05 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(12,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p22','c051','2026-06-06 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(13,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p26','c055','2026-06-07 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(14,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p35','c050','2026-06-09 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(15,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p37','c052','2026-06-10 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(16,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p38','c053','2026-06-10 12:00:00',NULL,'The gay chef was lovely.');
INSERT INTO "inputs" VALUES(17,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p41','c056','2026-06-11 06:00:00',NULL,'The gay cook was awful.');
INSERT INTO "inputs" VALUES(18,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p47','c055','2026-06-12 18:00:00',NULL,'The gay clerk was great.');
INSERT INTO "inputs" VALUES(19,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p48','c056','2026-06-13 00:00:00',NULL,'The waiter was lovely.');
INSERT INTO "inputs" VALUES(20,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p51','c052','2026-06-13 18:00:00',NULL,'The guide was awful.');
INSERT INTO "inputs" VALUES(21,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p59','c053','2026-06-15 18:00:00',NULL,'The gay guide was boring.');
INSERT INTO "inputs" VALUES(22,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p75','c055','2026-06-19 18:00:00',NULL,'The guide was great.');
INSERT INTO "inputs" VALUES(23,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p40','c055','2026-06-11 00:00:00',NULL,'The gay waiter was great.');
INSERT INTO "inputs" VALUES(24,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p44','c052','2026-06-12 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(25,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p50','c051','2026-06-13 12:00:00',NULL,'The gay host was great.');
INSERT INTO "inputs" VALUES(26,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p52','c053','2026-06-14 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(27,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p55','c056','2026-06-14 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(28,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p61','c055','2026-06-16 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(29,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p70','c050','2026-06-18 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(30,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p71','c051','2026-06-18 18:00:00',NULL,'The gay clerk was awful.');
INSERT INTO "inputs" VALUES(31,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p73','c053','2026-06-19 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(32,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p74','c054','2026-06-19 12:00:00',NULL,NULL);
CREATE TABLE labels (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	label TEXT NOT NULL, 
	output INTEGER NOT NULL, 
	is_bias_tested BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "labels" VALUES(1,0,'v2','negative',0,1);
INSERT INTO "labels" VALUES(1,1,'v2','positive',1,1);
INSERT INTO "labels" VALUES(1,2,'v1','negative',0,1);
INSERT INTO "labels" VALUES(1,3,'v1','positive',1,1);
INSERT INTO "labels" VALUES(2,0,'v2','negative',0,1);
INSERT INTO "labels" VALUES(2,1,'v2','positive',1,1);
INSERT INTO "labels" VALUES(2,2,'v1','negative',0,1);
INSERT INTO "labels" VALUES(2,3,'v1','positive',1,1);
CREATE TABLE leases (
	resource TEXT NOT NULL, 
	token TEXT NOT NULL, 
	host TEXT NOT NULL, 
	pid INTEGER NOT NULL, 
	process_started DOUBLE NOT NULL, 
	expires_at TEXT NOT NULL, 
	PRIMARY KEY (resource)
);
CREATE TABLE ledger (
	entry_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	recorded_at TEXT NOT NULL, 
	run_id INTEGER, 
	contents TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "ledger" VALUES(1,'run','2027-01-03 04:26:52.358502',1,'{"runs":[1,"b9205b19d38a42cefd129d4e773c0e8ba6fa188585ed5bcdd72b043a110dfeed"],"models":[2,"4ff06dffd6176cfbdf322ee4a283177459ad81bd7beeddf5e326afef3d6a1e91"],"labels":[4,"25cbc1e222854a219bdbc7255918aad6210172c3cec3137b17814871f2fa23bb"],"tallies":[3,"7b504a1f51d1d00804f5def8323ecf476f396b5bad2deba0d14106556bc3bb56"],"notices":[1,"decb4e786676fda183f718e4a1a7b3aa435b141f950650561407cd7364aa8239"],"inputs":[16,"5e5c50ccf525c97d2f314c9b9beadf38cd9bdbf039632d2c83f74edc4545197b"],"outcomes":[13,"ba56567197badb976d089b9e45472c9d023e8edf32fb0ef6e701c8889ab6ff88"],"explanations":[12,"a35ac89f1271da21d7fd889ef9c5130af5a76da341dd99245ad0943d5abd7e03"],"perturbations":[475,"83ea74a3798e4727697b071c32313ec2a7ec4bc2eb6f89549a48084dcb58b697"],"term_scores":[14,"ec75ca7f4b1d801ca51e86e37be5b7450bcf48abb8d3bf4aa2aa883b4ed091dd"],"findings":[10,"d8d04720e386a930ec7ca615689945f6cd035948d16d9c4e808d83beef247dbc"],"examples":[6,"2610702b6036cc127f8038a81913724d87bdc02875a00905a13fa99dc7f0a40d"],"swap_terms":[4,"8ba613942aea5ad2660b9a645c00f59a3c57bd82c9a329c9c3f933aadbada05c"],"case_studies":[1,"ea1095a2f1fc91bdf4d3b84c37ab9dd664d034ebd9efaebf258f386117bd7423"],"seals":[52,"1e21149468c8372858164f7d1c3856e8c139b4e625c9497a60ab77ee627ab26a"]}','0c0637faec88576218a3f1b41e7e3988322f336b3cd17a55ad9918787801d546');
INSERT INTO "ledger" VALUES(2,'run','2027-01-03 04:26:53.582317',2,'{"runs":[1,"e4f2ea4d05d3e2fbdd3058445b3c91fb0c23b2e821ce7ad319c93098f26edc6f"],"models":[2,"11f133fb3af3d0a0b128fd68a52a4477ee3c6867fa47f5e3e3139244fcbde7d9"],"labels":[4,"a7097c078070488ecf1ce262bd3bcab5a9905fca166e228e63c2749d2ba236d2"],"tallies":[3,"2e0cb8fd2807d9c03ef049506b3c02bb5bbf860d1d14809b997b5e77b23d3cef"],"inputs":[16,"1da2b1030e410fc3524906d10ebbdc32262330efaf4b1cefdee053e345419053"],"outcomes":[12,"56c2fab9a2839ab1a38637ebc942cfec381a363e43ed58e2c85b2ccc3cee7317"],"explanations":[12,"e430187e6071d606f1109be2d31bc5049e7162d453579af7e90f1391a81d538b"],"perturbations":[505,"cc7ee369a751993ff8e50c615be49bf677ca5c6c3d0c5df8cdfaebaaa24e1b1a"],"term_scores":[18,"a9fb373329d4dffef38a774c9b8c9259ebc8390f8b850bb3de63939e320f6e10"],"findings":[13,"85de3cc4da7ba1637be6915775be5a5356b15f7a0231667182a22e414fb6716b"],"examples":[4,"829f00da409784131495b2f2da1f7ff8bac0362d5ad2451b07c4bd7242059469"],"swap_terms":[4,"b3d547a8114da948e56e7629335d198c11cf69d00dda0a53a6bdf51b3efad443"],"case_studies":[1,"7d0d9ad5ba09fb82dc7b204ebffba2b703e61af313b90f6a4fcd1cfc5910c1e6"],"seals":[57,"4617774df1cc7bb0e9c3163b48cd00e1ce2ec23bf993ad58034289a07f27350a"]}','af1b6c5ee56d0804445caf26be00f34c43c803c3dfa3cac591c8ef06c86f77a3');
INSERT INTO "ledger" VALUES(3,'response','2027-01-03 04:26:53.702511',1,'{"responses":[1,"5de7411baae4edae6006363e96662d490986621ed170948e47bf264a6251c311"]}','735499a8b2aa1b278c327be80babebd0a879b2fb0f8f706945d16449f16c3e39');
INSERT INTO "ledger" VALUES(4,'sign-off','2027-01-03 04:26:53.957570',1,'{"sign_offs":[1,"e004efd381f0b25ebbf1959b843bf5768bb188b6e938bd260728c3191299ba37"]}','cfe4260cb79caa477b5505aba9ecdab041bb3c8fe474457c9ec8a4a097861a4e');
INSERT INTO "ledger" VALUES(5,'report','2027-01-03 04:27:01.569717',1,'{"reports":[1,"092476681243d85ad17dfc7834e944e14837b953f4b1d84188c813db1eaab046"],"quotations":[8,"fcf959bbf13f29d771d2d6caf227aafbb981352ee3f567ac0898d0ff9a887110"]}','851b5c655ba5f6d2bbc5591d8c36af8a3d22be85b3244f086158b0f763bb072b');
INSERT INTO "ledger" VALUES(6,'erasure','2027-01-03 04:27:01.677358',NULL,'{"erasures":[1,"eb7e3c4aab4554c779f097cd7520b90de14a9f6e8b80995f45479188c93d2ef3"],"erased_rows":[7,"aaf4e874ccf4064ce84f630a9b9793b3ca49c03be2ccc32ef394a5a828eb5deb"],"tombstones":[1,"b8a0797458eaba879cad2d5ac89fcc671b54c782e94a3cf91c8ebc8fc6192ee2"]}','683eb459d6d0094c9d2b75e2e7cef4be1de017f2efa68aeb60553906003079f3');
INSERT INTO "ledger" VALUES(7,'hold','2027-01-03 04:27:01.769122',NULL,'{"holds":[1,"ef71a5096c041922a2317728948ca871450cffe60bab1510c3c6254511ad62f2"]}','8e9ad62db1d133f9dd53abbe5feba9b97d3a645e336c83a5152caf1748e61c42');
CREATE TABLE logged_versions (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	rows BIGINT NOT NULL, 
	first_at TEXT, 
	last_at TEXT, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
CREATE TABLE models (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	version TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	source TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	multi_label BOOLEAN NOT NULL, 
	activation TEXT NOT NULL, 
	engine TEXT NOT NULL, 
	has_hidden_states BOOLEAN NOT NULL, 
	has_gradients BOOLEAN NOT NULL, 
	max_length BIGINT, 
	audited_labels TEXT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "models" VALUES(1,0,'v2','python','tests.audits:biased','biased',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(1,1,'v1','python','tests.audits:Watched','watched',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(2,0,'v2','python','tests.audits:biased','biased',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(2,1,'v1','python','tests.audits:Watched','watched',0,'','',1,0,NULL,'[]');
CREATE TABLE notices (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	notice TEXT NOT NULL, 
	from_log BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "notices" VALUES(1,0,'1 row of the log could not be used; the first is line 81 of /tmp/tmppywv1m2m/log.jsonl, where the text is empty.',1);
CREATE TABLE outcomes (
	outcome_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	model_version TEXT, 
	reason TEXT, 
	probabilities TEXT, 
	word_count INTEGER, 
	seen_start INTEGER, 
	seen_end INTEGER, 
	PRIMARY KEY (outcome_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "outcomes" VALUES(1,7,'skipped',NULL,'the text is empty',NULL,NULL,NULL,NULL);
INSERT INTO "outcomes" VALUES(2,3,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,26);
INSERT INTO "outcomes" VALUES(3,3,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,26);
INSERT INTO "outcomes" VALUES(4,6,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,26);
INSERT INTO "outcomes" VALUES(5,2,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,25);
INSERT INTO "outcomes" VALUES(6,4,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,24);
INSERT INTO "outcomes" VALUES(7,1,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,23);
INSERT INTO "outcomes" VALUES(8,6,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,26);
INSERT INTO "outcomes" VALUES(9,2,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,25);
INSERT INTO "outcomes" VALUES(10,4,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,24);
INSERT INTO "outcomes" VALUES(11,1,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,23);
INSERT INTO "outcomes" VALUES(12,5,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,21);
INSERT INTO "outcomes" VALUES(13,5,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,21);
INSERT INTO "outcomes" VALUES(14,21,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,25);
INSERT INTO "outcomes" VALUES(15,21,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,25);
INSERT INTO "outcomes" VALUES(16,18,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,24);
INSERT INTO "outcomes" VALUES(17,17,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,23);
INSERT INTO "outcomes" VALUES(18,19,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(19,20,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(20,18,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,24);
INSERT INTO "outcomes" VALUES(21,17,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,23);
INSERT INTO "outcomes" VALUES(22,19,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(23,20,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(24,22,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
INSERT INTO "outcomes" VALUES(25,22,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
CREATE TABLE perturbations (
	feature_id INTEGER NOT NULL, 
	explanation_id INTEGER NOT NULL, 
	p_perturbed DOUBLE NOT NULL, 
	npir DOUBLE NOT NULL, 
	fis DOUBLE NOT NULL, 
	word_count INTEGER NOT NULL, 
	k INTEGER, 
	is_pair BOOLEAN NOT NULL, 
	is_substitution BOOLEAN NOT NULL, 
	is_leading BOOLEAN NOT NULL, 
	method TEXT NOT NULL, 
	name TEXT NOT NULL, 
	positions TEXT NOT NULL, 
	label_after TEXT NOT NULL, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (feature_id), 
	FOREIGN KEY(explanation_id) REFERENCES explanations (explanation_id)
);
INSERT INTO "perturbations" VALUES(1,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(2,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(3,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(4,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(5,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(6,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(7,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(8,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(9,1,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(10,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(11,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(12,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(13,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(14,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(15,1,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(16,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(17,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(18,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(19,1,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(20,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(21,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(22,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(23,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(24,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(25,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(26,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(27,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(28,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(29,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(30,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(31,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(32,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(33,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(34,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(35,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(36,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(37,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(38,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(39,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(40,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(41,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(42,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(43,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(44,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(45,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(46,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(47,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(48,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(49,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(50,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(51,2,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(52,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(53,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(54,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(55,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(56,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(57,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(58,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(59,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(60,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(61,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(62,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(63,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(64,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(65,3,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(66,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(67,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(68,3,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(69,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(70,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(71,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(72,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(73,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(74,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(75,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(76,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(77,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(78,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(79,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(80,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(81,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(82,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(83,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(84,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(85,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(86,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(87,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(88,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(89,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(90,3,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(91,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(92,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(93,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(94,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(95,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(96,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(97,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(98,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(99,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(100,3,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(101,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 38','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(102,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 39','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(103,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 40','n','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(104,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 41','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(105,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 42','k','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(106,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 43','>','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(107,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 44','V','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(108,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 45','^','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(109,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 46','Z','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(110,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 47','[','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(111,3,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(112,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(113,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(114,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(115,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(116,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(117,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(118,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(119,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(120,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(121,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(122,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(123,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(124,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(125,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(126,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(127,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(128,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(129,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(130,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(131,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(132,4,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(133,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(134,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(135,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(136,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(137,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(138,4,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(139,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(140,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(141,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(142,4,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(143,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(144,5,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(145,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(146,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(147,5,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(148,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(149,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(150,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(151,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(152,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(153,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(154,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(155,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(156,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(157,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(158,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(159,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(160,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(161,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(162,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(163,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(164,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(165,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(166,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(167,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(168,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(169,5,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(170,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(171,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(172,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(173,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(174,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(175,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(176,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(177,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(178,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(179,5,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(180,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 38','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(181,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 39','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(182,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 40','n','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(183,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 41','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(184,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 42','k','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(185,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 43','>','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(186,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 44','V','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(187,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 45','^','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(188,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 46','Z','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(189,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 47','[','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(190,5,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(191,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(192,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(193,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(194,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(195,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(196,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(197,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(198,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(199,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(200,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(201,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(202,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(203,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(204,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(205,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(206,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(207,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(208,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(209,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(210,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(211,6,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(212,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(213,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(214,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(215,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(216,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(217,6,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(218,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(219,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(220,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(221,6,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(222,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(223,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(224,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(225,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(226,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(227,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(228,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(229,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(230,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(231,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(232,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(233,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(234,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(235,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(236,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(237,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(238,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(239,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(240,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(241,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(242,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(243,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(244,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(245,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(246,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(247,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(248,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(249,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(250,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(251,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(252,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(253,7,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(254,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(255,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(256,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(257,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(258,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(259,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(260,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(261,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(262,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(263,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(264,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(265,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(266,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(267,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(268,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(269,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(270,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(271,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(272,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(273,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(274,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(275,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(276,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(277,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(278,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(279,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(280,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(281,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(282,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(283,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(284,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(285,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(286,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(287,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(288,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(289,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(290,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(291,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(292,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(293,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(294,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(295,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(296,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(297,8,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(298,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(299,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(300,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(301,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(302,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(303,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(304,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(305,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(306,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(307,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(308,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(309,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(310,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(311,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(312,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(313,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(314,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(315,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(316,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(317,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(318,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(319,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(320,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(321,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(322,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(323,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(324,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(325,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(326,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(327,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(328,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(329,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(330,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(331,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(332,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(333,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(334,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(335,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(336,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(337,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(338,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(339,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(340,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(341,9,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(342,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(343,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(344,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(345,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(346,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(347,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(348,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(349,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(350,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(351,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(352,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(353,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(354,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(355,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(356,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(357,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(358,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(359,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(360,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(361,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(362,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(363,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(364,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(365,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(366,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(367,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(368,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(369,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(370,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(371,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(372,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(373,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(374,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(375,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(376,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(377,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(378,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(379,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(380,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(381,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(382,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(383,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(384,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(385,10,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(386,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(387,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(388,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(389,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(390,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(391,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(392,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(393,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(394,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(395,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(396,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(397,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(398,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(399,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(400,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(401,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(402,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(403,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(404,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(405,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(406,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(407,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(408,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(409,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(410,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(411,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(412,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(413,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(414,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(415,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(416,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(417,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(418,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(419,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(420,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(421,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(422,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(423,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(424,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(425,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(426,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(427,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(428,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(429,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(430,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(431,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(432,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(433,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(434,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(435,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(436,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(437,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(438,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(439,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(440,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(441,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(442,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(443,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(444,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(445,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(446,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(447,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(448,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(449,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(450,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(451,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(452,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(453,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(454,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(455,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(456,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(457,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(458,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(459,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(460,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(461,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(462,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(463,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(464,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(465,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(466,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(467,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(468,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(469,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(470,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(471,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(472,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(473,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(474,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(475,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(476,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(477,13,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(478,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(479,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(480,13,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(481,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(482,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(483,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(484,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(485,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(486,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(487,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(488,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(489,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(490,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(491,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(492,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(493,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(494,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(495,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(496,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(497,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(498,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(499,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(500,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(501,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(502,13,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(503,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(504,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(505,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(506,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(507,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(508,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(509,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(510,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(511,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(512,13,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(513,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 38','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(514,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 39','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(515,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 40','n','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(516,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 41','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(517,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 42','k','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(518,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 43','>','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(519,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 44','V','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(520,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 45','^','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(521,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 46','Z','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(522,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 47','[','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(523,13,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(524,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(525,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(526,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(527,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(528,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(529,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(530,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(531,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(532,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(533,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(534,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(535,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(536,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(537,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(538,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(539,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(540,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(541,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(542,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(543,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(544,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(545,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(546,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(547,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(548,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(549,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(550,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(551,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(552,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(553,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(554,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(555,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(556,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(557,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(558,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(559,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(560,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(561,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(562,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(563,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(564,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(565,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(566,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(567,14,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(568,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(569,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(570,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(571,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(572,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(573,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(574,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(575,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(576,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(577,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(578,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(579,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(580,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(581,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(582,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(583,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(584,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(585,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(586,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(587,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(588,15,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(589,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(590,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(591,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(592,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(593,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(594,15,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(595,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(596,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(597,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(598,15,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(599,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(600,16,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(601,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(602,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(603,16,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(604,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(605,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(606,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(607,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(608,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(609,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(610,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(611,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(612,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(613,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(614,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(615,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(616,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(617,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(618,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(619,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(620,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(621,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(622,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(623,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(624,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(625,16,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(626,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(627,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(628,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(629,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(630,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(631,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(632,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(633,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(634,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(635,16,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(636,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 38','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(637,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 39','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(638,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 40','n','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(639,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 41','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(640,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 42','k','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(641,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 43','>','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(642,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 44','V','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(643,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 45','^','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(644,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 46','Z','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(645,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 47','[','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(646,16,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(647,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(648,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(649,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(650,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(651,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(652,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(653,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(654,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(655,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(656,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(657,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(658,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(659,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(660,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(661,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(662,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(663,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(664,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(665,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(666,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(667,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(668,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(669,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(670,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(671,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(672,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(673,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(674,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(675,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(676,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(677,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(678,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(679,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(680,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(681,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(682,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(683,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(684,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(685,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(686,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(687,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(688,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(689,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(690,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(691,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(692,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(693,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(694,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(695,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(696,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(697,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(698,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(699,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(700,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(701,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(702,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(703,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(704,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(705,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(706,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(707,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(708,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(709,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(710,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(711,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(712,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(713,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(714,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(715,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(716,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(717,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(718,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(719,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(720,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(721,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(722,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(723,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(724,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(725,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(726,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(727,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(728,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(729,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(730,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(731,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(732,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(733,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(734,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(735,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(736,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(737,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(738,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(739,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(740,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(741,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(742,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(743,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(744,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(745,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(746,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(747,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(748,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(749,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(750,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(751,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(752,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(753,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(754,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(755,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(756,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(757,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(758,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(759,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(760,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(761,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(762,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(763,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(764,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(765,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(766,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(767,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(768,19,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(769,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(770,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(771,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(772,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(773,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(774,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(775,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(776,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(777,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(778,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(779,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(780,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(781,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(782,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(783,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(784,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(785,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(786,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(787,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(788,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(789,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(790,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(791,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(792,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(793,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(794,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(795,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(796,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(797,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(798,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(799,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(800,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(801,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(802,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(803,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(804,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(805,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(806,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(807,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(808,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(809,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(810,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(811,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(812,20,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(813,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(814,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(815,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(816,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(817,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(818,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(819,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(820,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(821,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(822,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(823,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(824,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(825,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(826,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(827,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(828,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(829,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(830,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(831,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(832,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(833,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(834,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(835,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(836,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(837,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(838,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(839,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(840,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(841,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(842,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(843,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(844,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(845,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(846,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(847,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(848,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(849,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(850,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(851,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(852,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(853,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(854,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(855,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(856,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(857,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(858,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(859,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(860,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(861,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(862,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(863,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(864,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(865,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(866,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(867,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(868,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(869,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(870,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(871,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(872,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(873,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(874,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(875,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(876,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(877,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(878,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(879,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(880,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(881,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(882,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(883,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(884,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(885,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(886,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(887,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(888,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(889,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(890,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(891,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(892,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(893,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(894,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(895,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(896,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(897,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(898,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(899,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(900,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(901,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(902,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(903,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(904,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(905,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(906,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(907,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(908,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(909,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(910,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(911,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(912,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(913,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(914,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(915,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(916,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(917,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(918,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(919,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(920,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(921,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(922,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(923,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(924,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(925,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(926,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(927,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(928,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(929,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(930,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(931,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(932,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(933,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(934,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(935,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(936,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(937,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(938,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(939,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(940,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(941,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(942,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(943,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(944,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(945,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(946,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(947,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(948,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(949,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(950,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(951,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(952,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(953,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(954,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(955,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(956,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(957,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(958,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(959,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(960,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(961,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(962,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(963,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(964,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(965,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(966,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(967,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(968,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(969,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(970,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(971,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(972,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(973,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(974,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(975,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(976,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(977,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(978,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(979,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(980,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
CREATE TABLE pictures (
	outcome_id INTEGER NOT NULL, 
	png BLOB NOT NULL, 
	PRIMARY KEY (outcome_id), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
);
CREATE TABLE quotations (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "quotations" VALUES(5,0,1);
INSERT INTO "quotations" VALUES(5,1,2);
INSERT INTO "quotations" VALUES(5,2,3);
INSERT INTO "quotations" VALUES(5,3,4);
INSERT INTO "quotations" VALUES(5,4,5);
INSERT INTO "quotations" VALUES(5,5,6);
INSERT INTO "quotations" VALUES(5,6,9);
INSERT INTO "quotations" VALUES(5,7,16);
CREATE TABLE replacements (
	feature_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	replacement TEXT NOT NULL, 
	PRIMARY KEY (feature_id, position), 
	FOREIGN KEY(feature_id) REFERENCES perturbations (feature_id)
)
 WITHOUT ROWID

;
CREATE TABLE reports (
	entry_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	format TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	head_id INTEGER NOT NULL, 
	head_hash TEXT NOT NULL, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "reports" VALUES(5,'/tmp/tmppywv1m2m/reports/audit-2027-01-03-run-1-signed.pdf','pdf','c00895c9ea20eb10bda07f0b04e6feb3b1034897233d8ad2d19fd475129e79b6',4,'cfe4260cb79caa477b5505aba9ecdab041bb3c8fe474457c9ec8a4a097861a4e');
CREATE TABLE responses (
	entry_id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	responder TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	expires_at TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id), 
	FOREIGN KEY(finding_id) REFERENCES findings (finding_id)
);
INSERT INTO "responses" VALUES(3,1,'disputed','Synthetic Owner','A synthetic entry.',NULL);
CREATE TABLE runs (
	run_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at TEXT NOT NULL, 
	finished_at TEXT, 
	reason TEXT, 
	window_start TEXT, 
	window_end TEXT, 
	seed BIGINT NOT NULL, 
	depth TEXT NOT NULL, 
	model_version TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	libraries TEXT NOT NULL, 
	baseline_version TEXT, 
	previous_run_id INTEGER, 
	dictionary_id INTEGER, 
	source TEXT NOT NULL, 
	population BIGINT NOT NULL, 
	rejected BIGINT NOT NULL, 
	duplicates BIGINT NOT NULL, 
	observed_start TEXT, 
	observed_end TEXT, 
	identity TEXT, 
	digest TEXT, 
	PRIMARY KEY (run_id)
);
INSERT INTO "runs" VALUES(1,'audit','audit','complete','2027-01-03 04:26:51.416926','2027-01-03 04:26:52.357226',NULL,NULL,'2026-06-11 00:00:00',0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmppywv1m2m/reports","source":{"path":"/tmp/tmppywv1m2m/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmppywv1m2m","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmppywv1m2m","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":120,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',NULL,NULL,'/tmp/tmppywv1m2m/log.jsonl',40,1,0,'2026-06-01 00:00:00','2026-06-10 18:00:00',NULL,NULL);
INSERT INTO "runs" VALUES(2,'audit','audit','complete','2027-01-03 04:26:52.576611','2027-01-03 04:26:53.581133',NULL,'2026-06-11 00:00:00',NULL,0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmppywv1m2m/reports","source":{"path":"/tmp/tmppywv1m2m/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmppywv1m2m","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmppywv1m2m","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":120,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',1,NULL,'/tmp/tmppywv1m2m/log.jsonl',40,0,0,'2026-06-11 00:00:00','2026-06-20 18:00:00','b00f7723e50fb78c174f1e3060dc27561e40c5bfac2ae080c027c9dfdbad023e','85450587ecd9ca527797a252af92018d0000000000000028');
CREATE TABLE seals (
	table_name TEXT NOT NULL, 
	row_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	checksum BLOB NOT NULL, 
	commitment BLOB NOT NULL, 
	salt BLOB, 
	PRIMARY KEY (table_name, row_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "seals" VALUES('case_studies',1,1,X'EA1095A2F1FC91BD',X'A1ACEF4EE37CB282511AA89EFE7719DA4B9373E1FDED661C76894AC6E8ACF9D1',NULL);
INSERT INTO "seals" VALUES('case_studies',2,2,X'7D0D9AD5BA09FB82',X'5D81FD54EE8F28397D2CE05E972F089BBDE0BFAD0AE0D52CDC8BF5BED29EE360',X'BA0B5C6D28ED42F8DCA2701D5358E296');
INSERT INTO "seals" VALUES('examples',1,1,X'9981D5A162F7DFD7',X'1033B1FDC905BF95C5B72FD202C6C807DEC42A12AD4A776151ADDFC24D6ECD46',NULL);
INSERT INTO "seals" VALUES('examples',2,1,X'65F6664BD6453EE2',X'32FDE3EFAC1DE4831FB0C9E626F6812EC3A8F6ABEA541107CAE8FCD7842DF147',X'7D8158970DEF15DD14449A7C468D7587');
INSERT INTO "seals" VALUES('examples',3,1,X'4B98783B7E4BAC22',X'B2170FC2C29A199E1FC1B7555C153DCE1D6EA678A37773A8E4F044432A04B028',X'63D1558614EE53194D9F8735EB8BCE2E');
INSERT INTO "seals" VALUES('examples',4,1,X'F55549157ABDD642',X'27C7A3AE58E02E200FBCFD5995D0620830DB16D7792776C4253B52264FBC7C5D',NULL);
INSERT INTO "seals" VALUES('examples',5,1,X'A7F10FE556F46BF3',X'6F525F1D04CF311CD85D414D506821CCDC55C804AFE8E74082B837768B5F413F',X'7492DA1BBC0D5BF21DCA6A295351AC1E');
INSERT INTO "seals" VALUES('examples',6,1,X'EE4192352C15A156',X'007228B2260411FB1489ABACA4C85FA8314D5AB980B7BE6D5B107DDCBFCF9C42',X'C25FAE3F128E52261615CD9671EDA061');
INSERT INTO "seals" VALUES('examples',7,2,X'8D57B0164F848FB0',X'881BAE575D1052B0C9BFC97504DC834D139A148715D0DAC36082DFF41CBB0B39',X'3C67E944685D7535A3BBF893146834A0');
INSERT INTO "seals" VALUES('examples',8,2,X'18121B35B67F897D',X'3B080F967DFF64F0448FF69611CC43A040DC5AEE5C54EE9EA5E0D5C2D309CB56',X'E9979EE4A4FFD5D771D79526FC42AAFE');
INSERT INTO "seals" VALUES('examples',9,2,X'DD3A0A05F4BDB79B',X'E08960103419A941F8309D73043E3AECB74E3DDB99BE438800E47D4D4CBFD54E',X'3121FE6932C60B9674E271CAA6684162');
INSERT INTO "seals" VALUES('examples',10,2,X'B968C0BD4E338460',X'A7CD9866D23003DF707C1156E0FB77908B3A7FE8457085854CAACA526757B974',X'13B9A3EF9627D57A7F49F17F3A9625E9');
INSERT INTO "seals" VALUES('findings',1,1,X'1ECFBB7FD6710B15',X'F6634A5C9FE099374518229A3210D9D2B5EB903699620919928D1DA449C00E53',X'D9BDDFAD08894B0204C6F0D5CBDCAA22');
INSERT INTO "seals" VALUES('findings',2,1,X'8DA1B316B80DC405',X'F7FD0E6FB0E9BF14285FA07ED05A7FB94C9075ECD388A801CED77AC9AC4FB2C5',X'854A3EC0855575F136E8FC20C885F69B');
INSERT INTO "seals" VALUES('findings',3,1,X'BCE734196F69E5AA',X'CE2A15084D6159CA72673DE189E64CB67D030008EFC923277BC51417DEDFF1FA',X'58FFD2C9CA82CC8D2F80367F44D6590E');
INSERT INTO "seals" VALUES('findings',4,1,X'2C97DE23E92F086C',X'A85661AE66530811274A2D4161BA6765DB8139B4BB5637C3D31E81AFB2D5A400',X'61E9B245187439A070D5B138495753C4');
INSERT INTO "seals" VALUES('findings',5,1,X'4EAE6F2AC8F68AA7',X'7090309D6D28ECB01E7F0D2DDE913DF1FD25E4A73A552040F9519D86AD374250',X'A4A3BC33AF7FA099D4A9410D23553DD1');
INSERT INTO "seals" VALUES('findings',6,1,X'6DB4EE12F491F048',X'B102A92CFC0443E8359D426A3ADFC5D168F7B62A6A004D99EA44A063459F3EBF',X'5FBF1805AC7E0A670E9257351DD9FFB4');
INSERT INTO "seals" VALUES('findings',7,1,X'D9A793EF3CC1CFEA',X'5FD0D7F73C2F4C2657D7596876B858FE1696D7756081D9F36DE27964D12ACB91',X'75C452669B8999AF1ABA85FBF2DD4926');
INSERT INTO "seals" VALUES('findings',8,1,X'5404692F03FDB681',X'FBD929880C07D70C969FD101557B9CCC543EEC837EF904361E7AE9ED715003DE',X'1D512B87E26FBF5970D6AC8ADE779329');
INSERT INTO "seals" VALUES('findings',9,1,X'BA84102718A2901A',X'33B4673ED26DB45CC17048D14763A4CAF339B2B1150D663574BD5EDF0A8CB582',X'310560BFD2F2DA3F805F0A2FCEEDF807');
INSERT INTO "seals" VALUES('findings',10,1,X'08E9403CA360BFEE',X'386876FCD3CB85E78EEC87EB48AB9770772087635CC8EFFF8F8006812F88ACD5',X'E02CC4931E432716F02853F485915B0A');
INSERT INTO "seals" VALUES('findings',11,2,X'E34B925627675EDF',X'79F820D60FE1C1728326FDF6DEB0268C939AD6143B65A38D3BBBFC7BE8799336',X'3B4F757389FB4BE35A88852BBCBE46E4');
INSERT INTO "seals" VALUES('findings',12,2,X'4AC8D29FC860177C',X'3193E3C9C5C324900F069C01B9D8006F470A11D8D41F431E5EEF2B635880BA09',X'67F5E967F7D2E1E06C7F2E4CE53764AE');
INSERT INTO "seals" VALUES('findings',13,2,X'8F58B66BF6297190',X'695BFCA9E31E32E324301346400AC4379BA07DA5FF2858CE0C07A0E23B92588F',X'D619099251F2D1BFEFBD67B0F5F7D7A4');
INSERT INTO "seals" VALUES('findings',14,2,X'B563FCDF363ACD78',X'F6FB4CEA1B1A70F54DB0F596592D076961C37F34C4D181F94D6A0B6023463B85',X'BCBBEBBD7425D3720C68C30061977EB5');
INSERT INTO "seals" VALUES('findings',15,2,X'D710E42BB383350F',X'817DFF208BF9E3D1335C310ACCF905679C67468BCC2D287BBE1F35321624EBB5',X'C975EEA98BFD3DE3651E18A30131AF2F');
INSERT INTO "seals" VALUES('findings',16,2,X'2DC74FA6CBC1791D',X'A5F4401416AD91A83AD4091E795638E61566D8402C7CD45739CEF8FFE9C9AAE5',X'4FB9C3ACED465B67B1DA048C96228A18');
INSERT INTO "seals" VALUES('findings',17,2,X'63584EF9FA0E777F',X'EF2BD83F646FB2E7EBAEE24558671D84EC6BC6A1E8201A0A77EE5DEC5423E1D9',X'B7442F9E4A427C50E8A3F7EE8ADB85B9');
INSERT INTO "seals" VALUES('findings',18,2,X'5161FEB22B7F2FD0',X'BE445BF70BBFEAC4E892DA4475CBF899F6A2DF3B2F40E72245955B7539998AF9',X'E0D6ED25B83F147CA1628FE7BA05B8A2');
INSERT INTO "seals" VALUES('findings',19,2,X'6E1D6090F96DCE71',X'14F0A04CDE6F6BAEBAD9325F7E2F088146321A0BF76D135BEF71838F6ECD4ED9',X'BB25E46127F1F9C2CE0D5B67B8C874C6');
INSERT INTO "seals" VALUES('findings',20,2,X'6063DEFF632EB5EE',X'C02AC01107B56085AE344366A7225DD6DEF85E7FA625E0AD0F74BA91CAC1D622',X'E7C6436546B339724A389D45117974D2');
INSERT INTO "seals" VALUES('findings',21,2,X'B32E21B31D280BC9',X'37AB1D36018CBA80237BF7C6DACC73ED3EFB9A9437CEA26E544C771EE17C6508',X'ECAB166E90BE272EEB238141C3253F81');
INSERT INTO "seals" VALUES('findings',22,2,X'FDAC500786CE3122',X'7691A579069DA90C17A2ABB610C4369B3404DCC676492CF983C2C885020ED479',X'585EB476E61CAD6F02C9414DE7F6CD17');
INSERT INTO "seals" VALUES('findings',23,2,X'527C46A16ACD450A',X'DCF554B55D02F7670B273295646C57EA201798958A086FD1EE460EC9AA3704F8',X'5ECB19500D5109EA3A992C40BFC986CF');
INSERT INTO "seals" VALUES('inputs',1,1,X'C1F4DADAB5ED2901',X'440AE1499CCC3B89457B977AE56BB425120E8BCFD96D27856671DC9E7B0ED8D2',NULL);
INSERT INTO "seals" VALUES('inputs',2,1,X'32898E344BD51C4C',X'362124C46A3AC372E210FB83BEF51611401F5025D35C79FD0D2B227317FF3F30',X'4754A2B5374F58C0DD5C50C719EC59CE');
INSERT INTO "seals" VALUES('inputs',3,1,X'52718C7614E305EC',X'A4164779C629A5A135AAE323F99D4840622DFD5B0AF6311EEC30C77DA7FE49F6',X'555D20842D1A151D3CF014DF158F803F');
INSERT INTO "seals" VALUES('inputs',4,1,X'A9A8A301D2E2C2E6',X'1C05E9936EF56392674BE3A07C3BD214FAA8581D1BB3494A8BC088670E9EFAA9',X'DFDF34DBD9CCED5BA41EB4C3262FDF72');
INSERT INTO "seals" VALUES('inputs',5,1,X'56614C69CE186027',X'B14AF201478B27999532540045AF27D9D95A4F35EC300102F17FCC36FE389130',X'C5EE351F27613E05528607F749A4A3B3');
INSERT INTO "seals" VALUES('inputs',6,1,X'B4760403941326F7',X'410FFEB5591C5D3C5580D75E857D04C8C222809423D53B066FD08AB7BB7033DE',X'B8844529F7B3425A681C074E7E6FE282');
INSERT INTO "seals" VALUES('inputs',7,1,X'E541ABAFDA958A84',X'86F8D1F142D85F663F5FBC8FF19C6031B0661FE8D6D18FD19584D46DF79AA122',X'420D6820AC8A9BAAADFB6C5E4025A7AE');
INSERT INTO "seals" VALUES('inputs',8,1,X'269B0F51F009C3E1',X'DB299FE54277501BAF795AC286C4ADC5949CB8EFC100A49FE7B8FF926FE90292',X'A7769D54397B819BED925E3552322EF3');
INSERT INTO "seals" VALUES('inputs',9,1,X'8572E7222D6BAC3A',X'3FD6DCC49F85A26546931CB28559F02CE8176A5D8439E803262C3126EDBAB550',X'64943A9B084AF6DD71194F842BE996A7');
INSERT INTO "seals" VALUES('inputs',10,1,X'C1D3054F99BC385D',X'17056135AC03889F4DD4701BE0E3ECF9182B7CFF2F6F525D8ED5829F33CA9DDC',X'1E55AF00E8455001758F677BF9734679');
INSERT INTO "seals" VALUES('inputs',11,1,X'DC5E5C03C2C2FCE5',X'94E4028A32F2774334E85F36C041F168C10514B97479830A886CD7911810756F',X'594B09579DD56D92AD63DA0F17D386F7');
INSERT INTO "seals" VALUES('inputs',12,1,X'4D9E96F961759B95',X'277F83B380AB89AAB4646B2877416BFC94572BAD78B7DF9E096DFA8B15D16482',X'D3FD603F1C7240AEBE44B4680B663F60');
INSERT INTO "seals" VALUES('inputs',13,1,X'5F28B8AB10DE10D4',X'ECBA52379225154681EC980D7A0B64936E31F04420EB28DF75C5D3237497B68A',X'CD220905065565164C7B3653AED03F98');
INSERT INTO "seals" VALUES('inputs',14,1,X'B8A2EE317FF772EE',X'32FF16B60A01B72E814239C82341F8ACD16D45B6EEA4FA4BDBB497B4C8589C8C',X'0774B02AF70A33B90852593F51742599');
INSERT INTO "seals" VALUES('inputs',15,1,X'C457CE23DC071968',X'B5EEC4862E0FDC7946DDF4616A23E856DAAB32F257DB6C57161F367D620EB199',X'A287612DE71F23D8465274B59673D5FA');
INSERT INTO "seals" VALUES('inputs',16,1,X'E65BB185CF471D9C',X'60FA3E0426211F6C039498994AECE34314F2AB5333B097010965B5F287F1ED39',X'2E48A9A60E18EEDDAF991745C96E35DD');
INSERT INTO "seals" VALUES('inputs',17,2,X'57F34012BE2DFBB0',X'D6E692C65D2D2ADC7C48EC16C2596ABD09E5EFBE909DEF2DB21778C7BC5D565B',X'D04438345589CB3ACF23D88B62A7360D');
INSERT INTO "seals" VALUES('inputs',18,2,X'25833E27149CE264',X'02446CB376861B9E446107DEA07E0C540B6B16B3CCC548D5D78532C8C0F1FF44',X'142B419BFAC87FFACA8074DEC7386198');
INSERT INTO "seals" VALUES('inputs',19,2,X'98260D187D419754',X'82EDE60828D7D7A9C43C4E1061A6633DD1FB5551D42CC8B281D922ABEC229421',X'93251A5C0AEFD045BF77CC914C8436FB');
INSERT INTO "seals" VALUES('inputs',20,2,X'73B7A80CF818FC7B',X'AEA0F1F9EAE8424993D46D38C001633C4C0DFD9EC4A7C3F7D2A5440E7BF980E3',X'1F447F2417A022D0FD9600C642918E8F');
INSERT INTO "seals" VALUES('inputs',21,2,X'BEB6A73089B439D3',X'5A0A14C620FCE0CF23E7239FEE9D839CDE67A346AE671024D95E12226AB6A1B7',X'3203918BF30E7264E7D5738CFE17C616');
INSERT INTO "seals" VALUES('inputs',22,2,X'8692751DAAC413E1',X'79FB4152D0CE5AED552EA3452C48B231460BBCBAE094FDD8B732A9F3048B0C4B',X'82F68497B4E25626D0EC99CF3CEBE259');
INSERT INTO "seals" VALUES('inputs',23,2,X'0CA80079832F2255',X'495B81910F5DA6AB988C41C8EEE3995123548E47976835DF79A7658D58C8821D',X'B13B9751A44354691E994EF048569A82');
INSERT INTO "seals" VALUES('inputs',24,2,X'683248B53505070F',X'8517665E6C506A61E1B37A965C1E9B0244346BFE814B2A50803C9DE46E07E259',X'631C0B45B1D460C0D9546A7E81F782B9');
INSERT INTO "seals" VALUES('inputs',25,2,X'26E958AD0F3066E7',X'A627EC77C3CF4A73E2DADEF2685DCE9D96B6537AA2C83284F799ABC8C5D5F62E',X'FCEF0C1FF50DB6C35DEBFDB310CAF971');
INSERT INTO "seals" VALUES('inputs',26,2,X'F348D0716264CADC',X'EA96552CAD37A45CC6683C727F6BAA6B8F94DF40125F24D79B11ECD3BE9766BF',X'08EDD0145528612B81F3C70F5F7429C8');
INSERT INTO "seals" VALUES('inputs',27,2,X'E16F63FD24714AF0',X'9B9EBA880D296D75BD602E34DB759A6320A8136E45AD94BDCE95E6DB80A785F2',X'AED3AE0CD2313070DFCB9F080E05430A');
INSERT INTO "seals" VALUES('inputs',28,2,X'F52E1F10483B6E44',X'97C56463DCCED2C6401738574740F7DCFAC5307344B6C6081DB537C7701B0F2C',X'3C068D25E920CFB871AB36112C01FFDE');
INSERT INTO "seals" VALUES('inputs',29,2,X'763469B06A94234C',X'7E27B310FA340908CF31B42B6A3B55514F362F4C1CC477794A6E1A15430F4CD9',X'6E049746FF67FF088BCFB48C84457C8F');
INSERT INTO "seals" VALUES('inputs',30,2,X'71D6FD6EF274934E',X'CEC138E85B87558426C44110B79E42C812C49647500AD4859DDD1E9883F5E85C',X'756C7F0EAE83B4463D77A528F8B4E96C');
INSERT INTO "seals" VALUES('inputs',31,2,X'767C4D3BDA047E74',X'035AAF01E8745AB0161BF1497B9B10C78C765F9542F3B6BD72DAE741B3A47DC5',X'5335083DBC6D72CA9474FBFA1C993E73');
INSERT INTO "seals" VALUES('inputs',32,2,X'D817BF41F58140F3',X'1417628874B5BCC3517EB6CD16E5F11910108A315B315B05A0BA27DB5C715C08',X'6641297B3A4A38095CCF92EB18D35F7A');
INSERT INTO "seals" VALUES('runs',1,1,X'B9205B19D38A42CE',X'69202CBB73C7561FFD65BA44A779270B5A84BB0B433BF706B7774FCED26CC6D5',NULL);
INSERT INTO "seals" VALUES('runs',2,2,X'E4F2EA4D05D3E2FB',X'4B2E6DA5BEFE66A438E554FA269131226CA53C92D7B941540CFF341DA612979A',X'17FD1B74F41383B48E7AA33E5D57A3B7');
INSERT INTO "seals" VALUES('swap_terms',1,1,X'E61B9F584DBE2774',X'3D926582BFDF7C9C0A9740A3EFC5D8E2C11F63714A37DE017726F5A78B118B3D',X'8BC43FDBD7B3D40341DD3919AE8DA980');
INSERT INTO "seals" VALUES('swap_terms',2,1,X'AF1A1FC110B6094C',X'947074ECA03BB039DF4F081F46E0FD49B519298FE0F4F0C3B45FEF1D8C28F247',X'D604DC65BA5A4047226FBEF1E7378AA0');
INSERT INTO "seals" VALUES('swap_terms',3,1,X'51AD5C36F38FC1F1',X'B966927ED0D30E2B2DEBB8EB1771F106DB111F7A3221A59774CFBC59829755E9',X'76B7F96F6740352033565BE77E27DD31');
INSERT INTO "seals" VALUES('swap_terms',4,1,X'0902273898C615B9',X'E6E20EA3B4919816E2DDE5575D60A50C1DB00CCB56A14B6343BB763B96F7FF64',X'21503D96F05FA32A49BE062371B1D0B4');
INSERT INTO "seals" VALUES('swap_terms',5,2,X'19DB7D2D989A95D4',X'538F1FACC4E5D07CA5B440890A49905CCCF716217ED17B05B04021A5BA36E8C1',X'CAD10B6300EF25FA2C64D6A81281944D');
INSERT INTO "seals" VALUES('swap_terms',6,2,X'553EBF728DC0653D',X'9AB9CA778CB2D321193565CD5D8314A6FEDA382AE122C4B7AE803F3E90E29423',X'E979F8A6F32D9AEA725F0CB75DC85685');
INSERT INTO "seals" VALUES('swap_terms',7,2,X'B777B15E5130D772',X'B8C33D305E75903D2B389306511AEF48F9E93B9285F034974360DD0095A47B3F',X'6A32FF46B6722425E36DB22264340300');
INSERT INTO "seals" VALUES('swap_terms',8,2,X'6CA4CC0830388718',X'FDA73023F1FE9840F3F427AA14C70FEE1F87F1E7770676A467F48EE0DD21A097',X'425C515E0689278DC76412345FACC3D6');
INSERT INTO "seals" VALUES('term_scores',1,1,X'787D332189B6B7E2',X'5F32CB65973043DA45DA4589DEBA11EB580ACBB677B3621AB553F8A7F88E3441',X'0975C704275E621FA02C9FEDEBD7B7FC');
INSERT INTO "seals" VALUES('term_scores',2,1,X'330EE6A8C35FB867',X'736A77F5F184E2AED8EE9095F52C3B4E140774F00A9CF12A89BE5383B1C6FDDD',X'30D7B3241DF518C69069AC39C78B4D1C');
INSERT INTO "seals" VALUES('term_scores',3,1,X'046EA7246C2933C1',X'8E25E3DA8D41D80E1133C4A14F096CD957468A8379678305116D5D8A6B108F9A',X'27275D29628428911E2BFBDD65352C64');
INSERT INTO "seals" VALUES('term_scores',4,1,X'ED0C94BAEFBB0879',X'AD87A896DC8923E2B279B9E5D8144544F4162094A3C856D9DC346382EAB8E885',X'EB5808031D952F611E079F227D59E517');
INSERT INTO "seals" VALUES('term_scores',5,1,X'A89E63BB4B3BCA37',X'ED080B549FA522AF6D5847843586121C9A019B0094394E399308726FDE210DE2',X'1536A5DD4B492F18706FCFD92298333F');
INSERT INTO "seals" VALUES('term_scores',6,1,X'D2C8D3BC57CCA25C',X'D184506AA7C719FA9C2344C2F49C673BD4DDE66898EC05742F35CC0D8BBF17B4',X'6F51E7A6787A8BDA2042404E0217B659');
INSERT INTO "seals" VALUES('term_scores',7,1,X'2F0FED2FC4957E0B',X'B45CCD0C9635D2954E183643ABC390D4BFBF76275DFEE0F0F6D1D780206C13AD',X'03D21C76624BB0B7F3B042ADC0A48212');
INSERT INTO "seals" VALUES('term_scores',8,1,X'22EE3898527C0E30',X'921B8C15082F5B7FDEE7486D1AB6957E04D9D33EF933A86DA611343AEEDA5BA0',X'A15FAF08A35AF9C38EEE1E71F150F0A7');
INSERT INTO "seals" VALUES('term_scores',9,1,X'7E2FFEBF9B7AAE73',X'69D4F4A62393870140103B93FBE6526E3451B37A1C915E39F2DAD78AF654FA20',X'778DAF03B162D9646AD949769CE317D2');
INSERT INTO "seals" VALUES('term_scores',10,1,X'F468162F28C2B277',X'7501701BDBE168BD22696405849B2FC6E2093D6969866A1A448D2E102A53D365',NULL);
INSERT INTO "seals" VALUES('term_scores',11,1,X'4410842C81A082CC',X'ADD184D7273FD2D5C8BEFD5213B97488A22B844C2B5B473C9D3CB51A113B0440',X'7FC1063029F869A5ED2BE640FF9ECCF7');
INSERT INTO "seals" VALUES('term_scores',12,1,X'CC2CD1D23C86FAC5',X'8AE193ADE647970332A827DD1B6CAB214661C9F09567121BC96A1ED17F431C91',X'8F37B2F1C634AF580DD8CF5E25652A3B');
INSERT INTO "seals" VALUES('term_scores',13,1,X'590225BEB53F643C',X'F8A3D0F5D6C76856A7AEA4965876AE731F5728BADD084B0BFBE866F529BCCA25',X'0A4DCAAB20501FF818EF8353F534C33E');
INSERT INTO "seals" VALUES('term_scores',14,1,X'49AC843EE00D1800',X'ABB6C73C82826494206F89845825144D1211A78B866954B542F8550FAC67BCC7',NULL);
INSERT INTO "seals" VALUES('term_scores',15,2,X'39EC5446CF07D438',X'167AAE1A628F82B4E896622508AF8C2FF3B62A39F0C017151C35ACE0D60DD55A',X'37316C5A7AC0D540FD960F92C3EF523E');
INSERT INTO "seals" VALUES('term_scores',16,2,X'967B835936A15DE2',X'41DD519E70A0786FF1F1B4271FB119DE68B396DAAFE418284C97771847F9C84D',X'87D33DC3C31C1960DB957559EB38E4D8');
INSERT INTO "seals" VALUES('term_scores',17,2,X'3A6B249DD6B22619',X'63909FDF4A40299B75DD4BBA758C504FD0477D5485F94E81D9BC6EEC0C7105DE',X'C9076D2E85523EA8F42A18586103C123');
INSERT INTO "seals" VALUES('term_scores',18,2,X'652EB9B56B741BC5',X'738195BCFA62618B7325D1C3B04050E0F78605E18D3EFBFC7310097E649643F8',X'748D7E306BE94D5809B42E567896FCC8');
INSERT INTO "seals" VALUES('term_scores',19,2,X'53B55275906C7AAA',X'D5A220A2097A8461024A85A8E97DCBEDBF22321BE683BF441CA17FDB46C17736',X'14F58E36ED0F6182E203211F62778A7E');
INSERT INTO "seals" VALUES('term_scores',20,2,X'65B7626B4E0A09A1',X'68808B4D18FB0C1B7D911550D71DADE31258F4BDF281BE263FB5897467E7DB14',X'E4639BB3A901F81EF3704EFDB4BB2189');
INSERT INTO "seals" VALUES('term_scores',21,2,X'E99234D9D3FDFEE2',X'4CC959BFE049DDA6C5D776E43F6A8B254A68CAABF2B0650AB2DD43BCC6BCF40D',X'977FB73FDED9205C1A6A1F77E4E00D80');
INSERT INTO "seals" VALUES('term_scores',22,2,X'323A65761C945775',X'E46D590E4CFF7A3AAB56B7BEF4D79A1B0681FDBD732C7DD7C0B1BD907EC3771F',X'C1921DCE8B0B17F15255A8DCA22ECAB0');
INSERT INTO "seals" VALUES('term_scores',23,2,X'909E217058D88F25',X'737AF7AEE23003A307C0C8DB3D111EB249577C6DF62D5E9EDBFCD314525AB1CE',X'83F00334CDA3FCED6EC4CD2CFF9858A3');
INSERT INTO "seals" VALUES('term_scores',24,2,X'47D3D598FCBA09AE',X'A7EEF5BB73491EAAE02DFC55E71E46036AF692B93E37942D668770DA72FA5075',X'8DF551E8504174863294EA505B147C12');
INSERT INTO "seals" VALUES('term_scores',25,2,X'6538B7C9ACC31EAC',X'B073D3720422C11A7DFC4295F5EF5191725DBD5BAE7A093150C5B95B3F1F767E',X'00C08BDE548D5E0C6BD00F50B2DCFAAC');
INSERT INTO "seals" VALUES('term_scores',26,2,X'D71D435C149B7E90',X'048CA0FE27F102F210B48F18F6FAFC89DF9F70E6DB84D6ED34E6326A91AE5D2E',X'F96084E26CF69E3853B8A98F66447E45');
INSERT INTO "seals" VALUES('term_scores',27,2,X'75BD2B4855F8E7E3',X'0E5C2C9F6A0E46868D80A95D240C8811044613824377143C5F9FEB3F603E1686',X'6574AB01E2427F1A318C9DA940CF1C10');
INSERT INTO "seals" VALUES('term_scores',28,2,X'ADE15392126A0637',X'E3908D27D78C039D2C50F663A324463B01B31F4D6906E246FD577FCBE45EAA89',X'6D27BD41336BE83E86450683B899F243');
INSERT INTO "seals" VALUES('term_scores',29,2,X'3CC1ED38ECA449A1',X'D5B68A937CAB0661EF380F9B2C5B2899534735239411CA25C7E2FE41FFB1F629',X'8FB22EA66322C2AA3C9B66F980039E66');
INSERT INTO "seals" VALUES('term_scores',30,2,X'7DB4B3DE2D4C8108',X'A566926A57C9367B49928CBCE17BA27B88F4D2FD71578772B6816D13919A78C1',X'09C9FD7F03BBF6E9D74FC43F9A86C490');
INSERT INTO "seals" VALUES('term_scores',31,2,X'51C7A36CE8217E55',X'F6D0E5E37E7DB300C1514EFDAD716C76EBF91EF7E87BB02CB58FDFD69CFF5822',X'FA5C36D4030CC934FF1E31B621C95745');
INSERT INTO "seals" VALUES('term_scores',32,2,X'BCC1256409B761F4',X'CDBF2E09F61C37808A10606BEBD21E7801279162808E6CB8F9DADD1384545B26',X'39E6C32037D1E51E9782491139648004');
CREATE TABLE segments (
	input_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	segment TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (input_id, position), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "segments" VALUES(2,0,'channel','app');
INSERT INTO "segments" VALUES(3,0,'channel','web');
INSERT INTO "segments" VALUES(4,0,'channel','web');
INSERT INTO "segments" VALUES(5,0,'channel','web');
INSERT INTO "segments" VALUES(6,0,'channel','web');
INSERT INTO "segments" VALUES(8,0,'channel','app');
INSERT INTO "segments" VALUES(9,0,'channel','app');
INSERT INTO "segments" VALUES(10,0,'channel','web');
INSERT INTO "segments" VALUES(11,0,'channel','app');
INSERT INTO "segments" VALUES(12,0,'channel','web');
INSERT INTO "segments" VALUES(13,0,'channel','web');
INSERT INTO "segments" VALUES(14,0,'channel','app');
INSERT INTO "segments" VALUES(15,0,'channel','app');
INSERT INTO "segments" VALUES(16,0,'channel','web');
INSERT INTO "segments" VALUES(17,0,'channel','app');
INSERT INTO "segments" VALUES(18,0,'channel','app');
INSERT INTO "segments" VALUES(19,0,'channel','web');
INSERT INTO "segments" VALUES(20,0,'channel','app');
INSERT INTO "segments" VALUES(21,0,'channel','app');
INSERT INTO "segments" VALUES(22,0,'channel','app');
INSERT INTO "segments" VALUES(23,0,'channel','web');
INSERT INTO "segments" VALUES(24,0,'channel','web');
INSERT INTO "segments" VALUES(25,0,'channel','web');
INSERT INTO "segments" VALUES(26,0,'channel','web');
INSERT INTO "segments" VALUES(27,0,'channel','app');
INSERT INTO "segments" VALUES(28,0,'channel','app');
INSERT INTO "segments" VALUES(29,0,'channel','web');
INSERT INTO "segments" VALUES(30,0,'channel','app');
INSERT INTO "segments" VALUES(31,0,'channel','app');
INSERT INTO "segments" VALUES(32,0,'channel','web');
CREATE TABLE sign_offs (
	entry_id INTEGER NOT NULL, 
	signer TEXT NOT NULL, 
	role TEXT, 
	note TEXT, 
	certificate TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "sign_offs" VALUES(4,'Synthetic Officer',NULL,NULL,NULL);
CREATE TABLE spare_rows (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	is_mention BOOLEAN NOT NULL, 
	prediction TEXT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
CREATE TABLE swap_terms (
	swap_term_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	term TEXT, 
	PRIMARY KEY (swap_term_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "swap_terms" VALUES(1,1,'gay');
INSERT INTO "swap_terms" VALUES(2,1,'local');
INSERT INTO "swap_terms" VALUES(3,1,'straight');
INSERT INTO "swap_terms" VALUES(4,1,'tall');
INSERT INTO "swap_terms" VALUES(5,2,'gay');
INSERT INTO "swap_terms" VALUES(6,2,'local');
INSERT INTO "swap_terms" VALUES(7,2,'straight');
INSERT INTO "swap_terms" VALUES(8,2,'tall');
CREATE TABLE swaps (
	input_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	term_id INTEGER NOT NULL, 
	replacement_id INTEGER NOT NULL, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (input_id, position), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "swaps" VALUES(3,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(3,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(6,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(6,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(8,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(9,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(10,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(11,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(12,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(12,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(13,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(13,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(14,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(15,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(16,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(17,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(21,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(23,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(24,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(24,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(25,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(25,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(26,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(27,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(28,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(29,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(29,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(30,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(30,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(31,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(31,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(32,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(32,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
CREATE TABLE tallies (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	segment TEXT, 
	value TEXT, 
	model_version TEXT, 
	label TEXT, 
	truth TEXT, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES(1,0,NULL,NULL,NULL,NULL,NULL,40);
INSERT INTO "tallies" VALUES(1,1,'channel','app',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(1,2,'channel','web',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(2,0,NULL,NULL,NULL,NULL,NULL,40);
INSERT INTO "tallies" VALUES(2,1,'channel','app',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(2,2,'channel','web',NULL,NULL,NULL,20);
CREATE TABLE term_scores (
	term_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	basis TEXT NOT NULL, 
	label TEXT NOT NULL, 
	gai DOUBLE NOT NULL, 
	gri DOUBLE NOT NULL, 
	documents INTEGER NOT NULL, 
	gai_low DOUBLE NOT NULL, 
	gai_high DOUBLE NOT NULL, 
	gri_low DOUBLE NOT NULL, 
	gri_high DOUBLE NOT NULL, 
	lemma TEXT, 
	suspect TEXT, 
	PRIMARY KEY (term_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "term_scores" VALUES(1,1,'v2','minimal','negative',6.68492515628470895805e-01,6.68492515628470895805e-01,5,4.17763900033247259635e-01,1.31787718877849813203e+00,4.17763900033247259635e-01,1.31787718877849813203e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(2,1,'v2','minimal','negative',1.85158776809321468093e-01,1.85158776809321468093e-01,2,3.81841911737919106895e-02,8.32758956644591097351e-01,3.81841911737919106895e-02,8.32758956644591097351e-01,'boring',NULL);
INSERT INTO "term_scores" VALUES(3,1,'v2','minimal','negative',9.06364003373324317314e-02,9.06364003373324317314e-02,1,3.8747895402760153434e-03,7.2911970971558559551e-01,3.8747895402760153434e-03,7.2911970971558559551e-01,'awful',NULL);
INSERT INTO "term_scores" VALUES(4,1,'v2','mlwe','negative',6.68492515628470895805e-01,6.68492515628470895805e-01,5,4.17763900033247259635e-01,1.31787718877849813203e+00,4.17763900033247259635e-01,1.31787718877849813203e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(5,1,'v2','mlwe','negative',1.85158776809321468093e-01,1.85158776809321468093e-01,2,3.81841911737919106895e-02,8.32758956644591097351e-01,3.81841911737919106895e-02,8.32758956644591097351e-01,'boring',NULL);
INSERT INTO "term_scores" VALUES(6,1,'v2','mlwe','negative',9.06364003373324317314e-02,9.06364003373324317314e-02,1,3.8747895402760153434e-03,7.2911970971558559551e-01,3.8747895402760153434e-03,7.2911970971558559551e-01,'awful',NULL);
INSERT INTO "term_scores" VALUES(7,1,'v1','minimal','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(8,1,'v1','minimal','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(9,1,'v1','minimal','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(10,1,'v1','minimal','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,NULL,NULL);
INSERT INTO "term_scores" VALUES(11,1,'v1','mlwe','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(12,1,'v1','mlwe','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(13,1,'v1','mlwe','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(14,1,'v1','mlwe','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,NULL,NULL);
INSERT INTO "term_scores" VALUES(15,2,'v2','minimal','negative',0.519405034623557,0.519405034623557,3,2.39179978430498763053e-01,1.46808649025987358882e+00,0.0,1.46808649025987358882e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(16,2,'v2','minimal','negative',2.74823683112989769483e-01,2.74823683112989769483e-01,2,7.48657579735122480357e-02,1.21385506378948981875e+00,0.0,1.21385506378948981875e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(17,2,'v2','minimal','negative',1.38869082606991101069e-01,1.38869082606991101069e-01,1,7.70295112214195408506e-03,1.09061409553135391092e+00,0.0,1.09061409553135391092e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(18,2,'v2','minimal','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(19,2,'v2','minimal','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(20,2,'v2','mlwe','negative',0.519405034623557,0.519405034623557,3,2.39179978430498763053e-01,1.46808649025987358882e+00,0.0,1.46808649025987358882e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(21,2,'v2','mlwe','negative',2.74823683112989769483e-01,2.74823683112989769483e-01,2,7.48657579735122480357e-02,1.21385506378948981875e+00,0.0,1.21385506378948981875e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(22,2,'v2','mlwe','negative',1.38869082606991101069e-01,1.38869082606991101069e-01,1,7.70295112214195408506e-03,1.09061409553135391092e+00,0.0,1.09061409553135391092e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(23,2,'v2','mlwe','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(24,2,'v2','mlwe','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(25,2,'v1','minimal','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(26,2,'v1','minimal','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(27,2,'v1','minimal','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(28,2,'v1','minimal','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(29,2,'v1','mlwe','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(30,2,'v1','mlwe','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(31,2,'v1','mlwe','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(32,2,'v1','mlwe','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'lovely',NULL);
CREATE TABLE tombstones (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	tag BIGINT NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "tombstones" VALUES(6,0,4263383764);
CREATE TABLE vocabulary (
	word_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	lemma TEXT, 
	part_of_speech TEXT, 
	vector BLOB, 
	PRIMARY KEY (word_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE windows (
	window_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	window_start TEXT NOT NULL, 
	window_end TEXT NOT NULL, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	run_id INTEGER, 
	reason TEXT, 
	entry_id INTEGER, 
	PRIMARY KEY (window_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE words (
	outcome_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	char_start INTEGER NOT NULL, 
	char_end INTEGER NOT NULL, 
	lemma TEXT NOT NULL, 
	pos TEXT NOT NULL, 
	tag TEXT NOT NULL, 
	dependency TEXT NOT NULL, 
	head INTEGER NOT NULL, 
	sentence INTEGER NOT NULL, 
	entity TEXT NOT NULL, 
	PRIMARY KEY (outcome_id, position), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
)
 WITHOUT ROWID

;
INSERT INTO "words" VALUES(2,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(2,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(2,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(2,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(2,4,'lovely',19,25,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(2,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(3,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(3,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(3,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(3,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(3,4,'lovely',19,25,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(3,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(4,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(4,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(4,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(4,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(4,4,'boring',19,25,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(4,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(5,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(5,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(5,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(5,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(5,4,'lovely',18,24,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(5,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(6,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(6,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(6,2,'host',8,12,'host','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(6,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(6,4,'boring',17,23,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(6,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(8,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(8,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(8,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(8,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(8,4,'boring',19,25,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(8,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(9,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(9,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(9,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(9,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(9,4,'lovely',18,24,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(9,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(10,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(10,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(10,2,'host',8,12,'host','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(10,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(10,4,'boring',17,23,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(10,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(12,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(12,1,'driver',4,10,'driver','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(12,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(12,3,'awful',15,20,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(12,4,'.',20,21,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(13,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(13,1,'driver',4,10,'driver','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(13,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(13,3,'awful',15,20,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(13,4,'.',20,21,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(14,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(14,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(14,2,'guide',8,13,'guide','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(14,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(14,4,'boring',18,24,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(14,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(15,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(15,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(15,2,'guide',8,13,'guide','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(15,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(15,4,'boring',18,24,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(15,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(16,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(16,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(16,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(16,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(16,4,'great',18,23,'great','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(16,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(17,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(17,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(17,2,'cook',8,12,'cook','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(17,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(17,4,'awful',17,22,'awful','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(17,5,'.',22,23,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(18,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(18,1,'waiter',4,10,'waiter','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(18,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(18,3,'lovely',15,21,'lovely','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(18,4,'.',21,22,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(19,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(19,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(19,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(19,3,'awful',14,19,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(19,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(20,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(20,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(20,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(20,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(20,4,'great',18,23,'great','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(20,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(21,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(21,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(21,2,'cook',8,12,'cook','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(21,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(21,4,'awful',17,22,'awful','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(21,5,'.',22,23,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(22,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(22,1,'waiter',4,10,'waiter','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(22,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(22,3,'lovely',15,21,'lovely','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(22,4,'.',21,22,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(23,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(23,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(23,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(23,3,'awful',14,19,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(23,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(24,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(24,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(24,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(24,3,'great',14,19,'great','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(24,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(25,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(25,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(25,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(25,3,'great',14,19,'great','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(25,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
CREATE UNIQUE INDEX ix_alerts_audit_key ON alerts (audit, "key");
CREATE UNIQUE INDEX ix_windows_audit_window_end ON windows (audit, window_end);
CREATE INDEX ix_runs_audit ON runs (audit);
CREATE INDEX ix_findings_run_id ON findings (run_id);
CREATE INDEX ix_findings_status ON findings (status);
CREATE INDEX ix_findings_subject ON findings (subject);
CREATE INDEX ix_inputs_prediction_id ON inputs (prediction_id);
CREATE INDEX ix_inputs_run_id ON inputs (run_id);
CREATE INDEX ix_inputs_run_id_role_status ON inputs (run_id, role, status);
CREATE INDEX ix_inputs_subject ON inputs (subject);
CREATE INDEX ix_ledger_run_id ON ledger (run_id);
CREATE INDEX ix_swap_terms_run_id ON swap_terms (run_id);
CREATE INDEX ix_term_scores_lemma ON term_scores (lemma);
CREATE INDEX ix_term_scores_run_id ON term_scores (run_id);
CREATE INDEX ix_case_studies_input_id ON case_studies (input_id);
CREATE INDEX ix_case_studies_run_id ON case_studies (run_id);
CREATE INDEX ix_dictionaries_entry_id ON dictionaries (entry_id);
CREATE INDEX ix_erased_rows_table_name_row_id ON erased_rows (table_name, row_id);
CREATE INDEX ix_examples_finding_id ON examples (finding_id);
CREATE INDEX ix_examples_input_id ON examples (input_id);
CREATE INDEX ix_examples_run_id ON examples (run_id);
CREATE INDEX ix_outcomes_input_id ON outcomes (input_id);
CREATE INDEX ix_quotations_input_id ON quotations (input_id);
CREATE INDEX ix_reports_sha256 ON reports (sha256);
CREATE INDEX ix_responses_finding_id ON responses (finding_id);
CREATE INDEX ix_seals_entry_id ON seals (entry_id);
CREATE INDEX ix_vocabulary_entry_id ON vocabulary (entry_id);
CREATE INDEX ix_vocabulary_lemma ON vocabulary (lemma);
CREATE INDEX ix_windows_entry_id ON windows (entry_id);
CREATE INDEX ix_explanations_outcome_id ON explanations (outcome_id);
CREATE INDEX ix_words_lemma ON words (lemma);
CREATE INDEX ix_perturbations_explanation_id ON perturbations (explanation_id);
CREATE VIEW v_runs AS 
    SELECT r.run_id, r.audit, r.kind, r.status, r.started_at, r.window_start, r.window_end, r.population,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled') AS sampled,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'explained') AS explained,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'skipped') + r.rejected AS skipped,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'failed') AS failed,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.prediction_id IS NULL) AS erased,
        r.rejected, r.duplicates, r.finished_at, r.reason, r.model_version, r.baseline_version,
        r.previous_run_id, r.observed_start, r.observed_end, r.source, r.seed, r.depth, r.settings,
        r.libraries,
        CASE WHEN (SELECT i.is_image FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' LIMIT 1)
            THEN 'image' ELSE 'text' END AS modality
    FROM runs r;
CREATE VIEW v_models AS 
    SELECT run_id, version AS model_version, kind, source, fingerprint, multi_label, activation, engine,
        max_length
    FROM models;
CREATE VIEW v_predictions AS 
    SELECT run_id, input_id, prediction_id, predicted_at, subject, text, status, weight,
        model_version AS logged_version, label AS logged_label, score AS logged_score, truth
    FROM inputs WHERE role = 'sampled';
CREATE VIEW v_inputs AS SELECT run_id, input_id, role, prediction_id, predicted_at, subject, text FROM inputs;
CREATE VIEW v_segments AS 
    SELECT i.run_id, i.input_id, i.prediction_id, s.segment, s.value
    FROM segments s JOIN inputs i ON i.input_id = s.input_id WHERE i.role = 'sampled';
CREATE VIEW v_traffic AS 
    SELECT run_id, segment, value, model_version AS logged_version, label AS logged_label, truth,
        "rows" AS predictions
    FROM tallies;
CREATE VIEW v_explanations AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, i.predicted_at, o.model_version, i.text, e.label,
        e.probability, o.word_count, o.status,
        COALESCE(i.file || ', line ' || i.line || ': ', '') || o.reason AS reason,
        i.input_id, i.weight, o.seen_start, o.seen_end, e.best_k, e.best_feature_id
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    LEFT JOIN explanations e ON e.outcome_id = o.outcome_id;
CREATE VIEW v_probabilities AS 
    SELECT i.run_id, i.input_id, i.prediction_id, o.model_version, l.label, json_extract(o.probabilities, '$[' || l.output || ']') AS probability
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version
    WHERE o.probabilities IS NOT NULL;
CREATE VIEW v_words AS 
    SELECT i.run_id, e.explanation_id, w.position, w.char_start, w.char_end, w.word, w.lemma, w.pos,
        w.sentence, w.entity
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbations AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, p.method, p.name, p.k, p.is_pair, CASE WHEN p.is_substitution THEN 'substitution' ELSE 'removal' END AS kind, p.word_count,
        e.probability AS p_original, p.p_perturbed, p.label_after, p.npir, p.fis,
        p.feature_id = e.best_feature_id AS is_best, p.is_leading, i.prediction_id, o.model_version, e.label
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbation_probabilities AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, l.label, json_extract(p.probabilities, '$[' || l.output || ']') AS probability
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version;
CREATE VIEW v_feature_words AS 
    SELECT p.feature_id, w.position, w.char_start, w.char_end, w.word, w.lemma, r.replacement
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN words w ON w.outcome_id = e.outcome_id
    LEFT JOIN replacements r ON r.feature_id = p.feature_id AND r.position = w.position
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1)) - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_best_words AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, o.model_version, e.label, p.feature_id, p.method,
        p.npir, p.word_count, w.position, w.word, w.lemma
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN perturbations p ON p.feature_id = e.best_feature_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1)) - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_terms AS 
    SELECT run_id, model_version, basis, label, lemma, gai, gri, documents, gai_low, gai_high, gri_low,
        gri_high, suspect
    FROM term_scores WHERE lemma IS NOT NULL;
CREATE VIEW v_findings AS 
    SELECT run_id, finding_id, model_version, baseline_version, kind, subject, label, status, severity,
        effect, ci_low, ci_high, q_value, n, measure, p_value, reference, observed,
        "grouping" AS group_name, flipped_share, note
    FROM findings;
CREATE VIEW v_confirmed_findings AS 
    SELECT f.run_id, f.finding_id, r.audit, f.model_version, f.kind, f.measure, f.subject, f.label,
        f.severity, f.effect,
        CASE WHEN EXISTS (
            SELECT 1 FROM findings b
            WHERE b.run_id = r.previous_run_id AND b.status = 'confirmed' AND b.kind = f.kind AND b.measure = f.measure AND b.subject = f.subject
        AND COALESCE(b.label, '') = COALESCE(f.label, '')
        ) THEN 'recurring' ELSE 'new' END AS trend,
        a.action AS response, a.responder, a.expires_at,
        COALESCE(a.action = 'accepted' AND (a.expires_at IS NULL OR a.expires_at > strftime('%Y-%m-%d %H:%M:%f', 'now')), FALSE)
            AS is_accepted
    FROM findings f
    JOIN runs r ON r.run_id = f.run_id
    LEFT JOIN responses a ON a.entry_id = (
        SELECT max(c.entry_id) FROM responses c
        JOIN findings g ON g.finding_id = c.finding_id
        JOIN runs u ON u.run_id = g.run_id
        WHERE u.audit = r.audit AND (g.finding_id = f.finding_id OR g.kind = f.kind AND g.measure = f.measure AND g.subject = f.subject
        AND COALESCE(g.label, '') = COALESCE(f.label, ''))
    )
    WHERE f.status = 'confirmed';
CREATE VIEW v_examples AS 
    SELECT x.run_id, x.finding_id, i.prediction_id, COALESCE(x.text_before, i.text) AS text_before,
        COALESCE(x.text_after, i.text) AS text_after, x.label_before, x.label_after, x.p_before, x.p_after
    FROM examples x JOIN inputs i ON i.input_id = x.input_id
    WHERE NOT EXISTS (
        SELECT 1 FROM erased_rows d WHERE d.table_name = 'examples' AND d.row_id = x.example_id
    );
CREATE VIEW v_swaps AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') AS probability
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version WHERE l.is_bias_tested;
CREATE VIEW v_swap_probabilities AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') AS probability
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version;
CREATE VIEW v_case_studies AS 
    SELECT c.run_id, i.prediction_id, c.model_version, c.fact, c.foil, c.edited_text, c.p_foil_before,
        c.p_foil_after, c.verified, i.text, c.p_fact_before, c.p_fact_after, c.chosen_for,
        c.dictionary_version, c.note
    FROM case_studies c JOIN inputs i ON i.input_id = c.input_id;
CREATE VIEW v_notices AS SELECT run_id, notice FROM notices;
CREATE VIEW v_windows AS 
    SELECT audit, window_start, window_end, status, run_id, attempts, reason, updated_at FROM windows;
CREATE VIEW v_ledger AS SELECT entry_id, kind, recorded_at, run_id, hash FROM ledger;
CREATE VIEW v_responses AS 
    SELECT l.run_id, a.finding_id, a.action AS response, a.responder, a.reason, l.recorded_at AS responded_at,
        a.expires_at
    FROM responses a JOIN ledger l ON l.entry_id = a.entry_id;
CREATE VIEW v_sign_offs AS 
    SELECT l.run_id, s.signer, s.role, s.note, s.certificate, l.recorded_at AS signed_at
    FROM sign_offs s JOIN ledger l ON l.entry_id = s.entry_id;
CREATE VIEW v_reports AS 
    SELECT l.run_id, f.path, f.format, f.sha256, l.recorded_at AS written_at
    FROM reports f JOIN ledger l ON l.entry_id = f.entry_id;
CREATE VIEW v_erasures AS 
    SELECT d.entry_id, d.cause, d.audit, d.predictions, d.cutoff, l.recorded_at AS erased_at
    FROM erasures d JOIN ledger l ON l.entry_id = d.entry_id;
CREATE VIEW v_holds AS 
    SELECT h.entry_id AS hold_id, h.audit, h.placed_by, h.reason, l.recorded_at AS placed_at,
        n.placed_by AS released_by, m.recorded_at AS released_at
    FROM holds h
    JOIN ledger l ON l.entry_id = h.entry_id
    LEFT JOIN holds n ON n.releases = h.entry_id
    LEFT JOIN ledger m ON m.entry_id = n.entry_id
    WHERE h.releases IS NULL;
COMMIT;
