#include <gmock/gmock.h>

#include "tests/circuit/made_up_lines.hpp"
#include "tools/circuit/read/svg_path.hpp"

namespace circuit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Loop points_in(const std::string& text, const char* file, std::size_t line = 0) {
  Loop points;
  const Drawing drawing = read_drawing(text, file);
  for (const DrawnPoint& point : drawing.lines.at(line).points) points.push_back(point.at);
  return points;
}

std::string fault_in(const std::string& text, const char* file) {
  return made_up::refusal_of([&] { read_drawing(text, file); });
}

TEST(CsvLine, ReadsTheSamePointsHoweverTheyWereSaved) {
  const std::string utf16("\xFF\xFE", 2);
  std::string wide = utf16;
  for (const char letter : std::string("1.5\t-2\r\n1200.25\t40\r\n")) wide += {letter, '\0'};
  for (const std::string& text : std::vector<std::string>{
           "1.5,-2\n1200.25,40", "\xEF\xBB\xBFx,y\r\n1.5,-2\r\n1200.25,40\r\n\r\n\x1A",
           "1.5,-2\r1200.25,40\r", "sep=;\nEast (m);North (m)\n1,5;-2\n1.200,25;40\n;\n",
           "1,5\t-2\n1 200,25\t40\n", "  1.5   -2\n 1200.25  +40  \n", "1.5, -2\n1200.25, 40,\n",
           "\"1.5\",\"\u22122\"\n\"1,200.25\",\"4e1\"\n", "\"1,5\",-2\n\"1200,25\",40\n",
           "My circuit\n\n# y_m,x_m\n-2,1.5\n# the hairpin\n40,1200.25\nEnd of data\n",
           "time,Y,X,note\n10:00,-2,1.5,\"a, b\"\ntime,Y,X,note\n10:01,40,1200.25,\n", wide}) {
    EXPECT_THAT(points_in(text, "LAP.CSV"), ElementsAre(Point(1.5, -2), Point(1200.25, 40)))
        << text;
  }
}

TEST(CsvLine, ReadsWidthsAndHeights) {
  const auto first = [](const char* text) { return read_csv(text).lines[0].points[0]; };
  EXPECT_EQ(first("1,2,11").width, 11);
  EXPECT_EQ(first("1,2,5,6.5").width, 11.5);
  EXPECT_EQ(first("# x_m,y_m,w_tr_right_m,w_tr_left_m\n1,2,5,7").width, 12);
  EXPECT_EQ(first("x,y,z\n1,2,140").height, 140);
  EXPECT_EQ(first("x,y,z\n1,2,140").width, std::nullopt);
  EXPECT_EQ(first("x,y,Altitude (ft)\n1,2,1000").height, 304.8);
  EXPECT_EQ(first("Lat acc,Latitude,Longitude\n0.3,52,-1").at, Point(-1, 52));
  EXPECT_EQ(read_csv("lat,lon\n52,-1").units, Drawing::Units::kDegrees);
}

TEST(CsvLine, SaysWhereAndWhyItCannotBeRead) {
  EXPECT_THAT(fault_in("1,2\n\n3,4\n5,6o\n", "a.csv"), HasSubstr("line 4: column 2 should be"));
  EXPECT_THAT(fault_in("1,2\n3,4\n5\n", "a.csv"), HasSubstr("line 3: column 2"));
  EXPECT_THAT(fault_in("1,2\noops\n3,4\n", "a.csv"), HasSubstr("line 2: \"oops\" is not a point"));
  EXPECT_THAT(fault_in("1,2\nnan,4\n", "a.csv"), HasSubstr("line 2: column 1"));
  EXPECT_THAT(fault_in("#REF!,2\n3,4\n", "a.csv"), HasSubstr("line 1: \"#REF!,2\" is not"));
  EXPECT_THAT(fault_in("x,y\n,2\n3,4\n", "a.csv"), HasSubstr("line 2: column 1"));
  EXPECT_THAT(fault_in("1,2,140\n", "a.csv"), HasSubstr("cannot be the width"));
  EXPECT_THAT(fault_in("1,234;50\n900;60\n", "a.csv"), HasSubstr("decimals or thousands"));
  EXPECT_THAT(fault_in("1,1e300\n", "a.csv"), HasSubstr("too large"));
  EXPECT_THAT(fault_in("hello\n", "a.csv"), HasSubstr("no row has two numbers"));
  EXPECT_THAT(fault_in(" \n", "a.csv"), HasSubstr("empty"));
  EXPECT_THAT(fault_in(std::string("PK\3\4\0\0x", 7), "a.csv"), HasSubstr("not a text file"));
}

TEST(GeoJsonLine, ReadsLinesAndOutlinesAmongOtherFeatures) {
  const std::string text = R"({"type": "FeatureCollection", "features": [
    {"type": "Feature", "properties": null, "geometry": null},
    {"type": "Feature", "properties": {"name": "Start/finish"},
     "geometry": {"type": "Point", "coordinates": [9, 45]}},
    {"type": "Feature", "properties": {"Name": "Club"}, "geometry": {"type": "GeometryCollection",
     "geometries": [{"type": "LineString", "coordinates": [[1, 2, 30], [3, 4]]},
       {"type": "MultiPolygon", "coordinates": [[[[0, 0], [1, 0], [1, 1]], [[5, 5]]]]}]}}]})";
  const Drawing drawing = read_drawing(text, "no-extension");
  ASSERT_EQ(drawing.lines.size(), 2U);
  EXPECT_EQ(drawing.start, Point(9, 45));
  EXPECT_EQ(drawing.lines[0].name, "Club");
  EXPECT_EQ(drawing.lines[0].points[0].height, 30);
  EXPECT_THAT(points_in(text, "a.GeoJSON", 1),
              ElementsAre(Point(), Point(1), Point(1, 1), Point()));
}

TEST(GeoJsonLine, SaysWhereAndWhyItCannotBeRead) {
  const std::string start = R"({"type": "LineString", "coordinates": [[1, 2], )";
  EXPECT_THAT(fault_in(start + "\n[3", "a.json"), HasSubstr("line 2"));
  EXPECT_THAT(fault_in(start + "[3]]}", "a.json"), HasSubstr("point 2: a position must be"));
  EXPECT_THAT(fault_in(start + "[500000, 4000]]}", "a.json"), HasSubstr("not a longitude"));
  EXPECT_THAT(fault_in("{}", "a.json"), HasSubstr("no LineString"));
  EXPECT_THAT(fault_in(std::string(100'000, '['), "a.json"), HasSubstr("nested too deeply"));
}

TEST(GpxLine, JoinsSegmentsAndSkipsFixesThatAreNotReady) {
  const std::string text = R"(<?xml version="1.0"?><g:gpx xmlns:g="x"><g:wpt lat="1" lon="1"/>
    <g:trk><g:name>A &amp; B</g:name><g:trkseg><g:trkpt lat="0" lon="0"/>
    <g:trkpt lon='2' lat=" 1.5 "><g:ele> 80.5 </g:ele></g:trkpt></g:trkseg>
    <g:trkseg><g:trkpt lat="3" lon="4"/></g:trkseg></g:trk></g:gpx>)";
  EXPECT_THAT(points_in(text, "a.GPX"), ElementsAre(Point(2, 1.5), Point(4, 3)));
  EXPECT_EQ(read_gpx(text).lines[0].name, "A & B");
  EXPECT_EQ(read_gpx(text).lines[0].points[0].height, 80.5);
  EXPECT_THAT(points_in(R"(<gpx><rte><rtept lat="1" lon="2"/></rte></gpx>)", "a.xml"),
              ElementsAre(Point(2, 1)));
}

TEST(GpxLine, SaysWhereAndWhyItCannotBeRead) {
  EXPECT_THAT(fault_in("<gpx><rte>\n\n<rtept lon='1'/></rte></gpx>", "a.gpx"),
              HasSubstr("line 3: the point's lat"));
  EXPECT_THAT(fault_in("<gpx>\n<trk><trkseg", "a.gpx"), HasSubstr("line 2: it is not valid XML"));
  EXPECT_THAT(fault_in("<gpx/>", "a.gpx"), HasSubstr("no track"));
  EXPECT_THAT(fault_in("<kml/>", "a.kml"), HasSubstr("KML"));
}

TEST(SvgLine, FollowsCommandsThatRunTogether) {
  EXPECT_THAT(flatten_path("m1.5.5 1-1h2V1e1zM0,0L+1,1"),
              ElementsAre(ElementsAre(Point(1.5, 0.5), Point(2.5, -0.5), Point(4.5, -0.5),
                                      Point(4.5, 10), Point(1.5, 0.5)),
                          ElementsAre(Point(), Point(1, 1))));
  EXPECT_EQ(flatten_path("M0 0C0 4 4 4 4 0s4-4 4 0"), flatten_path("M0 0C0 4 4 4 4 0C4-4 8-4 8 0"));
  EXPECT_EQ(flatten_path("M0 0Q2 4 4 0t4 0"), flatten_path("M0 0Q2 4 4 0Q6-4 8 0"));
  EXPECT_EQ(Bounds(flatten_path("M0 0Q2 4 4 0")[0]).high, Point(4, 2));
}

TEST(SvgLine, DrawsEachOfAnArcsFourWays) {
  const auto expect_box = [](const char* path, Point low, Point high) {
    const Bounds box(flatten_path(path)[0]);
    EXPECT_LT(length(box.low - low) + length(box.high - high), 0.01) << path;
  };
  expect_box("M0 0a5 5 0 005 5", {0, 0}, {5, 5});
  expect_box("M0 0a5 5 0 0 1 6 0", {0, -1}, {6, 0});
  expect_box("M0 0a5 5 0 0 0 6 0", {0, 0}, {6, 1});
  expect_box("M0 0a5 5 0 1 1 6 0", {-2, -9}, {8, 0});
  expect_box("M0 0a5 5 0 1 0 6 0", {-2, 0}, {8, 9});
  expect_box("M0 0A2 1 90 0 1 0 8", {0, 0}, {2, 8});  // The radii are too small, and tilted.
}

TEST(SvgLine, AppliesGroupsAndTransformsAndPutsNorthUp) {
  const std::string text = R"svg(<svg><defs><path id="p" d="M1 0H2"/></defs>
    <path style="display: none" d="M0 0H9"/><g transform="translate(10,20) scale(2)">
    <use href="#p" x="1" transform="rotate(90)"/>
    <polygon transform="matrix(1 0 0 1 1 1)" points="0,0 1,0 1,1"/><circle r="3"/></g></svg>)svg";
  const Loop used = points_in(text, "a.svg");
  EXPECT_LT(length(used.at(0) - Point(10, -24)) + length(used.at(1) - Point(10, -26)), 1e-9);
  EXPECT_THAT(points_in(text, "a.svg", 1),
              ElementsAre(Point(12, -22), Point(14, -22), Point(14, -24), Point(12, -22)));
  EXPECT_NEAR(perimeter(points_in(text, "a.svg", 2)), 12 * kPi, 0.01);
}

TEST(SvgLine, SaysWhereAndWhyItCannotBeRead) {
  EXPECT_THAT(fault_in("<svg>\n<path d='M0 0L1 x'/></svg>", "a.svg"),
              HasSubstr("line 2: in the path, expected a number at character 8"));
  EXPECT_THAT(fault_in("<svg><g transform='spin(3)'/></svg>", "a.svg"), HasSubstr("\"spin\""));
  EXPECT_THAT(fault_in("<svg><g id='a'><use href='#a'/></g></svg>", "a.svg"), HasSubstr("nested"));
  EXPECT_THAT(fault_in("<svg><image/></svg>", "a.svg"), HasSubstr("no visible path"));
}

TEST(Drawing, HasLimits) {
  Drawing drawing;
  drawing.begin_line("");
  drawing.point_count = kMostPoints - 1;
  EXPECT_EQ(drawing.add({}), std::nullopt);
  EXPECT_THAT(drawing.add({}).value_or(""), HasSubstr("500000 points"));
  drawing.lines.resize(kMostLines);
  EXPECT_THAT(made_up::refusal_of([&] { drawing.begin_line(""); }), HasSubstr("10000 lines"));
}

}  // namespace
}  // namespace circuit
